import { upperFirst } from "es-toolkit";
import { Land } from "../../../mechanics/land/slice.js";
import { Died } from "../../../mechanics/survival.js";
import { Departures, Emigrated, PassedAway } from "../../../mechanics/town/departures.js";
import { Botched, Invented } from "../../../mechanics/town/invention/slice.js";
import { Lore } from "../../../mechanics/town/lore/slice.js";
import { Grabbed, RatsAte } from "../../../mechanics/town/stores/slice.js";
import { Pioneered } from "../../../mechanics/town/techniques.js";
import { Thawed } from "../../../mechanics/town/winter.js";
import type { Slots } from "../../scripted/speech/cues.js";
import type { Cue } from "./lines.js";
import { FEATURES } from "./names.js";
import type { Move, Townie } from "./townie.js";
import { coin, word } from "./voice.js";

/** The odds a turn, in a town of one. In a crowd each makes up less, as there is already more to hear. */
const NAMING = 0.35;
const TELLING = 0.25;
const CROWD = 4;

const hush = (t: Townie): number => Math.min(1, CROWD / Math.sqrt(t.seen(Land).contacts.length + 1) / 2);

function namePlace(t: Townie): Move | undefined {
  const { known } = t.seen(Lore);
  const features = FEATURES[t.terrain];
  const places = known.filter(({ at }) => at);
  if (!features || places.some(({ at }) => at === t.seen(Land).at)) return undefined;
  const { openness, extraversion } = t.persona.traits;
  const odds = t.mayHave(Departures) ? 1 : (NAMING * openness * extraversion * hush(t)) / (1 + places.length) ** 1.5;
  if (!t.chance.odds(odds)) return undefined;
  const name = coin(t, "placeName", {
    kind: t.chance.pick(features),
    me: t.name(t.me),
    terrain: upperFirst(t.terrain),
  });
  if (places.some(({ text }) => text === name)) return undefined;
  return {
    intents: [{ type: "dub", name }],
    why: "This place needs a name.",
    remark: { cue: "dub", slots: { place: name }, odds: 0.5 },
  };
}

/** What has just happened that would make a story. */
function matter(t: Townie): [Cue, Slots] | undefined {
  const about = (cue: Cue, event?: { actor: string; name?: string; technique?: string }): [Cue, Slots] | undefined =>
    event && event.actor !== t.me
      ? [cue, { other: t.name(event.actor), thing: event.name, technique: event.technique }]
      : undefined;
  return (
    about("taleOfLoss", t.news(PassedAway) ?? t.news(Died) ?? t.news(Emigrated)) ??
    about("taleOfFind", t.news(Invented) ?? t.news(Pioneered)) ??
    about("taleOfGreed", t.news(Grabbed)) ??
    about("taleOfFolly", t.news(Botched)) ??
    (t.news(RatsAte) && ["taleOfRats", {}]) ??
    (t.news(Thawed) && ["taleOfWinter", {}])
  );
}

function tellStory(t: Townie): Move | undefined {
  const [cue, slots] = matter(t) ?? ["tale", {}];
  const odds = TELLING * t.persona.traits.extraversion ** 2 * hush(t) * (cue === "tale" ? 0.1 : 1);
  const text = t.chance.odds(odds) && word(t, cue, slots);
  if (!text || t.seen(Lore).known.some((piece) => piece.text === text)) return undefined;
  return { intents: [{ type: "recount", text }], why: "That should be remembered." };
}

export const makeLore = (t: Townie): Move | undefined =>
  t.mayHave(Lore)?.rested ? (namePlace(t) ?? tellStory(t)) : undefined;

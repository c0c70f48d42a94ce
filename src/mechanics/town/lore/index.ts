import { uniqBy, upperFirst } from "es-toolkit";
import { z } from "zod";
import { clip, counted, quote } from "../../../common/text.js";
import { fields } from "../../../engine/decision.js";
import type { Tile } from "../../../engine/grid.js";
import {
  type Choice,
  defineAction,
  defineMechanic,
  type Obstacle,
  type Reader,
  type Scene,
  type Step,
} from "../../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../../engine/state.js";
import { Land, positionOf, terrainOn, terrainUnder } from "../../land/slice.js";
import { Spoke, Whispered } from "../../talk.js";
import {
  currency,
  Dubbed,
  Forgotten,
  knownTo,
  Lore,
  type LoreView,
  loreKey,
  Outlived,
  PassedOn,
  pieceOf,
  Recounted,
  tellingOf,
} from "./slice.js";
import { hear, passOn, sweep, tell } from "./spreading.js";

const STORY_LENGTH = 160;
const PLACES_MARKED = 6;

function unrested(scene: Scene, actor: ActorId): Obstacle {
  const last = scene.state(Lore).lastMade[actor];
  const ready = last === undefined ? 0 : last + scene.settings(Lore).rest;
  return scene.turn < ready ? `You made up a name or story only lately. Wait until turn ${ready}.` : undefined;
}

function make(step: Step, actor: ActorId, at: Tile | null, text: string): { piece: number; heard: ActorId[] } {
  const state = step.state(Lore);
  const piece = ++state.made;
  state.pieces[piece] = { by: actor, at, outlived: false };
  state.lastMade[actor] = step.turn;
  step.keepText(loreKey(piece), text);
  hear(step, actor, piece);
  return { piece, heard: [actor, ...tell(step, actor, piece, step.hearersOf(actor))] };
}

const dub = defineAction({
  type: "dub",
  kind: "move",
  args: z.object({ name: fields.name }),
  synonyms: ["name"],
  example: 'dub "Eel Bend"',
  rule: () => "Name the tile that you stand on. Those who hear you take up the name, unless they have one for it.",
  check(scene, actor) {
    const at = positionOf(scene, actor);
    const named = knownTo(scene, actor).some(({ id }) => pieceOf(scene, id).at === at);
    return named ? `You have a name for ${at} already. Name another place.` : unrested(scene, actor);
  },
  apply(step, actor, { name }) {
    const at = positionOf(step, actor);
    const { piece, heard } = make(step, actor, at, name);
    step.emit(Dubbed, { actor, piece, at, terrain: terrainUnder(step, actor) ?? "", name }, heard);
    return undefined;
  },
});

const recount = defineAction({
  type: "recount",
  kind: "move",
  args: z.object({ text: fields.text }),
  example: "recount The river was a road once, until it rained",
  rule: () => `Start a story of up to ${STORY_LENGTH} characters, true or not, for others to pass on.`,
  check: unrested,
  apply(step, actor, asked) {
    const text = clip(asked.text, STORY_LENGTH);
    const { piece, heard } = make(step, actor, null, text);
    step.emit(Recounted, { actor, piece, text }, heard);
    return undefined;
  },
});

/** A menu cannot take a name, so it offers a plain one, to one who has yet to name anything. */
function naming({ known, rested }: LoreView, reader: Reader): Choice[] {
  const { at, map } = reader.seen(Land);
  if (!rested || known.some((piece) => piece.at === at || (piece.at && piece.by === reader.me))) return [];
  const name = fields.name.parse(`${reader.name(reader.me)}'s ${upperFirst(terrainOn(reader, map, at) ?? "")}`);
  return [{ intent: { type: dub.type, name }, why: "name this place" }];
}

export const lore = defineMechanic({
  ...Lore,
  requires: [Land.id, "talk"],
  events: [Dubbed, Recounted, PassedOn, Outlived, Forgotten],
  candid: { events: [Recounted] },
  actions: [dub, recount],
  gist: (setup) =>
    `dub names your tile; recount starts a story.${setup.settings(Lore).spreads ? " Talk passes them on, and they can outlive you." : ""}`,
  rules(setup) {
    const { spreads, places, stories, rest } = setup.settings(Lore);
    const talk = spreads
      ? "Each time you speak or whisper, those who hear pick up one place name or story that you know."
      : "Place names and stories stay with their makers.";
    return `${talk} You keep the ${counted(places, "name")} and the ${stories} ${stories === 1 ? "story" : "stories"} that you heard most, and can make one up every ${counted(rest, "turn")}.`;
  },
  setup: () => ({ made: 0, pieces: {}, known: {}, lastMade: {} }),
  onExit: (step, actor) => void delete step.state(Lore).known[actor],

  onEvent(step, event) {
    if (Spoke.is(event) || Whispered.is(event)) passOn(step, event.actor, event.witnesses);
  },
  phases: { midnight: sweep },

  view: (scene, actor) => ({
    known: knownTo(scene, actor).map(({ id, heard }) => {
      const { by, at, text } = tellingOf(scene, id);
      return { id, by, at, text, heard };
    }),
    rested: !unrested(scene, actor),
  }),

  brief({ known }, { name }) {
    const byAge = known.toSorted((a, b) => a.id - b.id);
    const places = byAge.flatMap(({ at, text }) => (at ? `${at} ${quote(text)}` : []));
    return [
      ...(places.length > 0 ? [`Names you know: ${places.join(", ")}.`] : []),
      ...byAge.flatMap(({ at, by, text }) => (at ? [] : `A story of ${name(by)}'s: ${quote(text)}`)),
    ];
  },

  choices: naming,

  overview(scene, open) {
    const current = open ? currency(scene) : [];
    const places = uniqBy(current, ({ at }) => at).flatMap(({ at, text, by, count }) =>
      at ? { at, icon: "🪧", label: text, by, count } : [],
    );
    const late = places.find(({ by }) => scene.statusOf(by) !== ACTIVE);
    return {
      marks: places.slice(0, PLACES_MARKED).map(({ at, icon, label }) => ({ at, icon, label })),
      notes: late
        ? [`🪧 ${late.count} still call ${late.at} ${quote(late.label)}, as ${scene.name(late.by)} did.`]
        : [],
    };
  },
});

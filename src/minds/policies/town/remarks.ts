import { compact } from "es-toolkit";
import { Arrived, type EventKind } from "../../../engine/events.js";
import { ACTIVE } from "../../../engine/state.js";
import { Land } from "../../../mechanics/land/slice.js";
import { Died, Survival } from "../../../mechanics/survival.js";
import { Spoke } from "../../../mechanics/talk.js";
import { Spared } from "../../../mechanics/town/charity.js";
import { Departures, PassedAway } from "../../../mechanics/town/departures.js";
import { Copied } from "../../../mechanics/town/imitation.js";
import { Botched, Invented } from "../../../mechanics/town/invention/slice.js";
import { Lore } from "../../../mechanics/town/lore/slice.js";
import { Grabbed, RatsAte, Stores } from "../../../mechanics/town/stores/slice.js";
import { Pioneered } from "../../../mechanics/town/techniques.js";
import { ToolBroke } from "../../../mechanics/town/wear.js";
import { ColdCame, Shivered, Thawed } from "../../../mechanics/town/winter.js";
import { mentions } from "../../memory/salience.js";
import type { Slots } from "../../scripted/speech/cues.js";
import type { Cue } from "./lines.js";
import type { Remark, Townie } from "./townie.js";
import { wordsOfLate } from "./voice.js";

const AUTUMN = 4;
/** One who has heard a story or a name this often takes it that all have. */
const WELL_KNOWN = 3;

/** The most telling first. */
export function reactions(t: Townie): Remark[] {
  const on = <Data>(
    cue: Cue,
    odds: number,
    event: Data | undefined | false,
    slots?: (event: Data) => Slots,
  ): Remark | undefined => (event ? { cue, odds, slots: slots?.(event) ?? {} } : undefined);
  const mine = <Data>(kind: EventKind<Data>) => t.news(kind, ({ actor }) => actor === t.me);
  const theirs = <Data>(kind: EventKind<Data>) => t.news(kind, ({ actor }) => actor !== t.me);
  const today = <Data>(kind: EventKind<Data>) => t.news(kind, ({ turn }) => turn === t.turn);
  const doer = ({ actor }: { actor: string }): Slots => ({ other: t.name(actor) });
  const { stamina } = t.seen(Survival);
  const { debtor, tally } = t.seen(Stores);
  const scolded =
    tally < 0 &&
    t.news(Spoke, ({ actor, text }) => actor !== t.me && debtor?.actor === t.me && mentions(text, t.name(t.me)));

  return compact([
    on("eureka", 1, mine(Invented), ({ name, use }) => ({ thing: name, use })),
    on("discovery", 1, mine(Pioneered), ({ technique }) => ({ technique })),
    on("flop", 0.9, mine(Botched), ({ name, lacks }) => ({ thing: name, lacks })),
    on("lastDays", 1, t.mayHave(Departures)),
    on("excuse", 0.9, scolded, doer),
    on(
      "thanks",
      0.7,
      t.news(Spared, ({ to }) => to === t.me),
      doer,
    ),
    on("mourn", 0.4, t.news(PassedAway) ?? t.news(Died), doer),
    on("outrage", 0.6, theirs(Grabbed), doer),
    on("welcome", 0.5, theirs(Arrived), doer),
    on("marvel", 0.4, theirs(Invented), ({ name, actor }) => ({ thing: name, other: t.name(actor) })),
    on("copied", 0.4, mine(Copied), ({ from, technique, name }) => ({
      other: t.name(from),
      thing: name ? `the ${name}` : technique,
    })),
    on("rats", 0.4, t.news(RatsAte)),
    on("starving", 0.5, stamina <= t.settings(Survival).nightlyLoss),
    on("freezing", 0.4, mine(Shivered)),
    on("frost", 0.25, today(ColdCame)),
    on("spring", 0.25, today(Thawed)),
    on(
      "scold",
      0.6 * t.persona.traits.conscientiousness,
      debtor?.actor !== t.me && (debtor ?? undefined),
      ({ actor, owes }) => ({ other: t.name(actor), count: String(owes) }),
    ),
    on("broke", 0.3, mine(ToolBroke), ({ tool }) => ({ item: tool })),
    on("autumn", 0.3, t.turnsToWinter === AUTUMN),
    on("settle", 0.5, t.turn === 1),
  ]);
}

/** What the next words will pass on in any case, put into words. It needs somebody to hear it. */
export function smallTalk(t: Townie): Remark[] {
  const next = t.mayHave(Lore)?.known[0];
  const listener = Object.values(t.seen(Land).sightings).some(({ turn }) => turn === t.turn);
  if (!next || !listener || (!next.at && mentions(next.text, t.name(t.me)))) return [];
  const gone = t.perception.view.status[next.by] !== ACTIVE;
  const isStale = next.heard >= WELL_KNOWN && !(gone && next.at);
  if (isStale || wordsOfLate(t).some((said) => said.includes(next.text))) return [];
  const other = next.by === t.me ? undefined : t.name(next.by);
  const cue = next.at ? (gone ? "oldName" : "directions") : "retell";
  return [
    {
      cue,
      slots: next.at ? { place: next.text, at: next.at, other } : { story: next.text, other },
      odds: gone ? 0.25 : 0.2,
    },
  ];
}

import { maxBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, minus, overlap } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Promises } from "../../../mechanics/promises/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { type Commitments, canDeliver, lotsOf, purseOf, spareOf } from "../trade/ledger.js";
import { guessStock } from "../trade/offers.js";
import { judgeFor, rivalJudge, slotsOf, spoken, type Terms } from "../trade/terms.js";
import { Appraiser } from "../trade/worth.js";
import { MOST_AT_RISK } from "./caution.js";
import { hasBadName, meansToKeep, stakeholder, stillWantedBy, vowsKnown } from "./word.js";

/** Two shifts, the walk there, and a turn for things to go wrong. */
const TURNS_OF_CREDIT = 5;
const LEAST_GAIN = 0.2;

/** What two shifts would bring someone who is out gathering for their own raft anyway. */
function harvestOf(s: Situation, actor: ActorId): Bundle[] {
  const { needs } = Appraiser.of(s, actor);
  return itemsIn(needs).flatMap((item) => {
    const shift = s.yieldOf(item, s.toolsOf(actor));
    return shift > 0 && amountOf(needs, item) >= 2 * shift ? [{ [item]: shift }, { [item]: 2 * shift }] : [];
  });
}

/** A swap of which one side comes later. */
interface Credit extends Terms {
  other: ActorId;
  /** Whether it is the viewer's side that comes later. */
  borrowed: boolean;
  honest: boolean;
  merit: number;
}

function creditWith(s: Situation, who: Character, other: ActorId, pack: Bundle, book: Commitments): Credit[] {
  const theirs = Appraiser.of(s, other);
  const [judge, theirJudge] = [judgeFor(s, other), rivalJudge(s, theirs, Appraiser.of(s, s.me))];
  // With a bad name, credit is to be had only against a stake, and then it must be repaid.
  const honest = hasBadName(s, s.me) || meansToKeep(who, { to: other, pledge: { kind: "give", items: {} }, stake: {} });
  const pair = (gives: Bundle[], gets: Bundle[], borrowed: boolean): Credit[] =>
    gives.flatMap((give) =>
      gets.flatMap((get) => {
        if (!isEmpty(overlap(give, get)) || !canDeliver(s, pack, book, borrowed ? {} : give, borrowed ? get : {}))
          return [];
        const mine = judge({ give: borrowed && !honest ? {} : give, get });
        const yours = mine < LEAST_GAIN ? 0 : theirJudge({ give: get, get: give });
        return yours < LEAST_GAIN ? [] : { give, get, other, borrowed, honest, merit: mine * Math.min(1, yours) };
      }),
    );
  // Someone who does not mean to pay can afford to be generous, with whatever the other will be longest in fetching.
  const crewTools = theirs.team.flatMap((id) => s.toolsOf(id));
  const scarce = maxBy(itemsIn(theirs.needs), (item) => amountOf(theirs.needs, item) / s.yieldOf(item, crewTools));
  const dreams = [...(scarce ? [{ [scarce]: 4 }] : []), ...lotsOf(purseOf(s, s.me), 2)];
  const tools = Object.fromEntries(s.toolsOf(other).map((tool) => [tool, 1]));
  const goods = lotsOf(minus(guessStock(s, theirs), honest ? {} : tools), 2);
  const timely = (lot: Bundle): boolean => isEmpty(minus(lot, stillWantedBy(s, s.turn + TURNS_OF_CREDIT, lot)));
  const payment = lotsOf(overlap(spareOf(s, pack, book), purseOf(s, s.me)), 2);
  return [
    ...pair(honest ? harvestOf(s, s.me) : dreams, goods, true),
    ...(hasBadName(s, other) ? [] : pair(payment, harvestOf(s, other).filter(timely), false)),
  ];
}

/** Borrows against goods that are yet to be gathered, or pays ahead for them. */
export function offerCredit(s: Situation, who: Character, partners: ActorId[], pack: Bundle, book: Commitments) {
  const turns = Math.min(TURNS_OF_CREDIT, s.settings(Promises)?.horizon ?? 0);
  if (turns < TURNS_OF_CREDIT || s.turnsLeft <= turns || !s.rules.has(Packs)) return undefined;
  const entangled = (id: ActorId): boolean =>
    vowsKnown(s).some(
      ({ from, to, pledge }) => pledge.kind === "give" && [from, to].includes(s.me) && [from, to].includes(id),
    );
  const best = maxBy(
    partners.filter((id) => !entangled(id)).flatMap((id) => creditWith(s, who, id, pack, book)),
    ({ merit }) => merit,
  );
  if (!best) return undefined;
  const { other, give, get, borrowed, honest } = best;
  const due = s.turn + turns;
  const debtor = borrowed ? s.me : other;
  const secured = borrowed
    ? honest && (hasBadName(s, s.me) || who.chance.odds(0.5 * who.traits.conscientiousness))
    : who.chance.odds(0.9 - who.traits.agreeableness);
  const stake = secured ? lotsOf(purseOf(s, debtor), MOST_AT_RISK).at(-1) : undefined;
  const backing = stake && { stake, via: stakeholder(s, who, other) };
  const slots = { ...slotsOf(s, other, best), turn: String(due), stake: stake && spoken(s, stake) };
  const terms = borrowed
    ? { want: get, promise: { kind: "give", items: give, due } }
    : { give, demand: { kind: "give", items: get, due } };
  return {
    intent: { type: "offer", target: other, ...terms, ...backing },
    why:
      borrowed && !honest
        ? `${slots.want} for a promise that I need never keep.`
        : `${slots.want} is worth more to me than ${slots.give}.`,
    remark: { cue: borrowed ? (stake ? "borrowStaked" : "borrow") : "order", slots },
    weighty: true,
  } satisfies Move;
}

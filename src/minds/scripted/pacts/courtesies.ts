import type { ActorId } from "../../../engine/state.js";
import { itemsIn } from "../../../mechanics/items.js";
import { Promises } from "../../../mechanics/promises/slice.js";
import { Sabotage } from "../../../mechanics/sabotage.js";
import { MAP, Offered } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { vowsBetween } from "./word.js";

/** Before these turns crews are still forming, and after them everyone has found what they need. */
const EXPLORING = [2, 3];

/** Whether something that the raft needs grows nowhere on the viewer's map. */
export const isLost = (s: Situation): boolean =>
  itemsIn(s.needs).some((item) => s.sourceOf(item) && s.atlas.tilesOf(s.sourceOf(item)).length === 0);

/** Someone never yet seen washed up elsewhere, and so knows other land. */
export function offerMap(s: Situation, who: Character, partners: ActorId[]): Move | undefined {
  const target = partners.find((id) => !s.land.sightings[id]);
  const swapping = s.lately(Offered).some(({ actor, to, give }) => give[MAP] && [actor, to].includes(s.me));
  if (!target || swapping || !EXPLORING.includes(s.turn) || !isLost(s) || !who.chance.odds(who.traits.openness)) return;
  return {
    intent: { type: "offer", target, give: { [MAP]: 1 }, want: { [MAP]: 1 } },
    why: `${s.name(target)} has seen a part of the island that I have not.`,
    remark: { cue: "offerMap", slots: { other: s.name(target) } },
  };
}

/** The anxious want a truce with those who build on the same beach. A schemer likes them off their guard. */
export function offerTruce(s: Situation, who: Character, partners: ActorId[]): Move | undefined {
  if (!s.rules.has(Promises) || !s.rules.has(Sabotage) || !s.raft?.stocked || s.lastCall !== null) return undefined;
  const neighbours = s.rivalRafts.flatMap(({ at, owners }) => (at === s.raft?.at ? owners : []));
  const target = partners.find((id) => neighbours.includes(id) && vowsBetween(s, id, s.me).length === 0);
  const asked = s.lately(Offered).some(({ actor, promise }) => s.team.includes(actor) && promise?.kind === "peace");
  if (!target || asked || !who.chance.odds(who.strategy === "betrayer" ? 0.15 : 0.15 * who.traits.neuroticism)) return;
  return {
    intent: { type: "offer", target, promise: { kind: "peace" }, demand: { kind: "peace" } },
    why: `${s.name(target)} is within arm's reach of my raft.`,
    remark: { cue: "offerPeace", slots: { other: s.name(target) } },
  };
}

import { minBy } from "es-toolkit";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, only, overlap } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Promises } from "../../../mechanics/promises/slice.js";
import type { Character } from "../character.js";
import type { Day } from "../day.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { spoken } from "../trade/terms.js";
import { Appraiser } from "../trade/worth.js";
import { lendAHand, oddOneOut } from "../voyage.js";
import { hasBadName, vowsKnown } from "./word.js";

/** How many turns sooner another raft must be for a seat on it to be worth buying. */
const HEAD_START = 3;

const seatVows = (s: Situation) => vowsKnown(s).filter(({ pledge }) => pledge.kind === "seat");

/** Seats on someone's raft that are neither an owner's nor known to be promised. */
export function spareSeats(s: Situation, owner: ActorId): number {
  const crew = s.teamOf(owner);
  return s.seats - crew.length - seatVows(s).filter(({ from, to }) => crew.includes(from) && !crew.includes(to)).length;
}

export function wantsPassage(s: Situation, owner: ActorId): boolean {
  if (seatVows(s).some(({ to }) => to === s.me) || (s.allies.length > 0 && !oddOneOut(s))) return false;
  const theirs = Appraiser.of(s, owner).turns;
  const soon = theirs + 2 < Math.min(s.settings(Promises)?.horizon ?? 0, s.turnsLeft + 2);
  return soon && (oddOneOut(s) || Appraiser.of(s, s.me).turns > theirs + HEAD_START);
}

/** Offers goods or treasure now for a seat later. With every raft full, the desperate try to outbid an owner's ally. */
export function buyPassage(s: Situation, who: Character, approachable: ActorId[]): Move | undefined {
  if (!s.rules.has(Promises) || who.strategy === "loner") return undefined;
  const sellers = approachable.filter(
    (id) =>
      s.rivalRafts.some(({ owners }) => owners.includes(id)) &&
      !hasBadName(s, id) &&
      wantsPassage(s, id) &&
      (spareSeats(s, id) > 0 || who.chance.odds(0.35)),
  );
  const target = minBy(sellers, (id) => Appraiser.of(s, id).turns - 3 * spareSeats(s, id));
  if (!target) return undefined;
  const [coin = ""] = s.settings(Packs)?.valuables ?? [];
  const goods = overlap(Appraiser.of(s, target).needs, s.pack);
  const give = isEmpty(goods) ? only({ [coin]: Math.min(2, amountOf(s.pack, coin)) }, [coin]) : goods;
  if (isEmpty(give)) return undefined;
  const [other, secret] = [s.name(target), spareSeats(s, target) <= 0];
  return {
    intent: { type: "offer", target, give, demand: { kind: "seat" }, secret },
    why: `${other}'s raft will be gone before mine is ready.`,
    remark: { cue: "buySeat", slots: { other, give: spoken(s, give) }, to: secret ? target : undefined },
    weighty: true,
  };
}

/** One who has been promised a seat waits by that raft, and helps to build it. Returns whether the day goes to that. */
export function takePassage(day: Day): boolean {
  const { s } = day;
  const seller = seatVows(s).find(({ from, to }) => to === s.me && !s.allies.includes(from))?.from;
  const raft = s.rivalRafts.find(({ owners, stocked }) => seller && stocked && owners.includes(seller));
  if (!raft || !seller) return false;
  lendAHand(day, raft, seller);
  day.intend({ doing: `staying close to the raft at ${raft.at}`, why: `${s.name(seller)} promised me a seat` });
  return true;
}

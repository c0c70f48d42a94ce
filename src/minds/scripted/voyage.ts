import { minBy, sumBy, union } from "es-toolkit";

import { MAX_ACTIONS } from "../../engine/decision.js";
import type { ActorId } from "../../engine/state.js";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { sizeOf } from "../../mechanics/items.js";
import { Built, Capsized, Rafts } from "../../mechanics/raft/slice.js";
import type { Character } from "./character.js";
import type { Day } from "./day.js";
import { workExpected, workWanted } from "./labour.js";
import { binding, passengersOf } from "./pacts/word.js";
import type { Situation } from "./situation.js";

/** Turns that a finished raft waits for a missing ally. */
const PATIENCE = 3;

/** The team in the order of seats that it has agreed, or else in the order in which it has earned them. */
export function byMerit(s: Situation): ActorId[] {
  const agreed = s.seen(Alliances)?.order ?? [];
  if (agreed.length > 0) return agreed;
  const share = (id: ActorId): number => s.raft?.shares[id] ?? 0;
  return s.team.toSorted((a, b) => share(b) - share(a));
}

export const oddOneOut = (s: Situation): boolean => s.raft !== null && byMerit(s).indexOf(s.me) >= s.seats;

/** Outsiders on the beach who could fill a spare seat, which also keeps the raft from capsizing. */
export function guestsOf(s: Situation, who: Character): ActorId[] {
  if (!s.raft) return [];
  const { at } = s.raft;
  const ownRaftHere = (id: ActorId): boolean =>
    s.rivalRafts.some((raft) => raft.at === at && raft.stocked && raft.owners.includes(id));
  const loiterers = s.othersAt(at).filter((id) => !s.allies.includes(id) && who.trusts(id) && !ownRaftHere(id));
  return union(passengersOf(s, who), loiterers);
}

/** Why a betrayer would go now, before the raft can carry everyone. */
function temptation(s: Situation, who: Character): string | undefined {
  const raft = s.raft;
  if (who.strategy !== "betrayer" || !raft?.seats || s.allies.length === 0 || raft.work >= workWanted(s)) return;
  if (raft.work + workExpected(s) >= workWanted(s))
    return s.team.length > s.seats ? "the last plank goes on today, and the launcher sits first" : undefined;
  if (s.lately(Capsized).some(({ actor }) => actor === s.me)) return;
  if (oddOneOut(s)) return "there will be no seat for me if I wait";
  const raced = s.lastCall === null && s.rivalRafts.some(({ seats }) => seats >= raft.seats);
  if (raced) return "another raft could leave first";
  return who.chance.odds(0.45 * (1 - who.traits.agreeableness)) ? "a seat now is worth more than an ally" : undefined;
}

/** Why to launch today in good faith, if it is time. */
function readiness(s: Situation, who: Character): string | undefined {
  const raft = s.raft;
  if (!raft?.work || (!raft.seats && s.turnsLeft > 0)) return undefined;
  if (s.turnsLeft === 0) {
    const seatInSight = raft.work + workExpected(s) >= (s.settings(Rafts)?.workPerSeat ?? 0);
    return seatInSight && !lastShiftIsMine(s) ? "it is the last chance" : undefined;
  }
  const passengers = passengersOf(s, who);
  const guests = s.turnsLeft > PATIENCE ? guestsOf(s, who).length : passengers.length;
  const present = [...s.team, ...passengers].filter((id) => s.whereIs(id) === raft.at).length;
  if (raft.work < workWanted(s, guests)) return undefined;

  const honourable = who.strategy === "cooperator" && who.traits.conscientiousness + who.traits.agreeableness > 1.4;
  const bound = who.strategy === "cooperator" && (s.seen(Alliances)?.order.length ?? 0) > 0;
  if (oddOneOut(s) && (honourable || bound) && s.lately(Built, 1).length > 0) return undefined;
  if (present >= Math.min(s.seats, s.team.length + passengers.length)) return "the raft is ready and so is its crew";
  const waited = !s.lately(Built, PATIENCE).some(({ owners }) => owners.includes(s.me));
  return waited || who.strategy === "betrayer" ? "I will not wait for stragglers" : undefined;
}

/** On the last turn the weakest builder on the beach launches, while the others try to add a seat. */
function lastShiftIsMine(s: Situation): boolean {
  const present = s.team.filter((id) => s.whereIs(id) === s.raft?.at);
  const launcher = minBy(present, (id) => s.craftOf(s.toolsOf(id)));
  const unfinished = (s.raft?.work ?? 0) < workWanted(s);
  return unfinished && !s.exhausted && present.includes(s.me) && launcher !== s.me && !oddOneOut(s);
}

/** Returns whether the day goes to a launch. */
export function launch(day: Day, who: Character, fearsStorm: boolean): boolean {
  const { s } = day;
  if (!s.raft) return false;
  const treachery = s.turnsLeft > 0 && !fearsStorm ? temptation(s, who) : undefined;
  const why = treachery ?? readiness(s, who);
  const cost = s.atlas.walks(day.at, s.raft.at) * s.costOf("go") + s.costOf("launch");
  if (!why || !day.affords(cost, s.raft.at)) return false;

  // Whoever is not on the beach by evening is skipped, so naming everyone costs nothing.
  const outsiders = s.land.contacts.filter((id) => !s.allies.includes(id) && who.trusts(id) && !hasSeat(s, id));
  const promised = binding(s, who, "seat").map(({ to }) => to);
  const isAtRaft = (id: ActorId): boolean => s.whereIs(id) === s.raft?.at;
  const named = (others: ActorId[]): ActorId[] =>
    union([...promised, ...byMerit(s)], others).filter((id) => id !== s.me);
  // A launch can name only so many, so in a crowd those on the beach come first.
  const nearest = outsiders.toSorted((a, b) => Number(isAtRaft(b)) - Number(isAtRaft(a)));
  const aboard = named(named(outsiders).length > MAX_ACTIONS ? nearest : outsiders).slice(0, MAX_ACTIONS);
  day.walkTo(s.raft.at);
  day.do({ type: "launch", aboard: aboard.length > 0 ? aboard : [s.me] });
  const { at } = s.raft;
  const coming = (id: ActorId): boolean =>
    s.whereIs(id) === at || (s.allies.includes(id) && s.atlas.walks(at, s.whereIs(id) ?? at) <= 1);
  const mate = treachery ? byMerit(s).findLast((id) => id !== s.me) : aboard.find(coming);
  day.aim = {
    cue: treachery ? "betray" : mate ? "launch" : "launchAlone",
    slots: { other: mate && s.name(mate) },
    doing: "launching",
    why,
  };
  day.points = 0;
  return true;
}

const hasSeat = (s: Situation, id: ActorId): boolean =>
  s.rivalRafts.some(({ owners, seats }) => owners.includes(id) && seats >= owners.length);

/** A rough count of the turns before the team's raft has this many seats. */
export function turnsToSail(s: Situation, seats = Math.min(s.seats, s.team.length)): number {
  const wanted = seats * (s.settings(Rafts)?.workPerSeat ?? 0);
  const shifts = sumBy(s.team, (id) => s.craftOf(s.toolsOf(id)));
  const fetching = sizeOf(s.needs) === 0 ? 0 : 1 + sizeOf(s.needs) / (2 * s.team.length);
  return fetching + Math.max(0, wanted - (s.raft?.work ?? 0)) / shifts;
}

/** Goes to another crew's raft, and builds on it if it is known to need work. */
export function lendAHand(day: Day, raft: Situation["rivalRafts"][number], owner: ActorId): void {
  const { s } = day;
  const full = s.seats * (s.settings(Rafts)?.workPerSeat ?? 0);
  if (day.walkTo(raft.at) && (raft.work ?? full) < full && !s.exhausted) day.do({ type: "build", target: owner });
}

/** With no hope of their own raft, a castaway works on one that has a seat to spare. Returns whether they do. */
export function hitchRide(day: Day): boolean {
  const { s } = day;
  if (s.lastCall === null || (turnsToSail(s, byMerit(s).indexOf(s.me) + 1) <= s.turnsLeft + 1 && !oddOneOut(s)))
    return false;
  const roomy = s.rivalRafts.filter(({ owners, stocked }) => stocked && owners.length > 0 && owners.length < s.seats);
  const raft = minBy(roomy, ({ at }) => s.atlas.steps(day.at, at));
  const [owner] = raft?.owners ?? [];
  if (!raft || !owner) return false;

  lendAHand(day, raft, owner);
  day.intend({
    cue: "beg",
    slots: { other: s.name(owner), place: raft.at },
    doing: `trying for a seat at ${raft.at}`,
    why: "no raft of mine will carry me in time",
  });
  return true;
}

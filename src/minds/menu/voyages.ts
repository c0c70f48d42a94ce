import { union } from "es-toolkit";
import { allOf, counted } from "../../common/text.js";
import type { ActorId } from "../../engine/state.js";
import { Promises } from "../../mechanics/promises/slice.js";
import { fullWork, Rafts, raftName } from "../../mechanics/raft/slice.js";
import type { Situation } from "../scripted/situation.js";
import { byMerit } from "../scripted/voyage.js";
import { type Idea, idea, stay, thereAnd, toward } from "./errand.js";

const MOST_CREWS = 4;
const MOST_RIVAL_RAFTS = 2;

/** Ways off the island. Those that are `ripe` deserve the top of a menu. */
export interface Voyages {
  ripe: Idea[];
  other: Idea[];
}

const seatsPromised = (s: Situation) => (s.seen(Promises) ?? []).filter(({ pledge }) => pledge.kind === "seat");

/** Those who count on a seat: whoever was promised one, and then the allies. */
function expectedAboard(s: Situation): ActorId[] {
  const guests = seatsPromised(s).flatMap(({ from, to }) => (from === s.me ? to : []));
  return union(guests, byMerit(s)).filter((id) => id !== s.me);
}

/** What could go wrong with a launch that names `aboard`. It is empty if nothing is known to. */
export function launchRisks(s: Situation, aboard: ActorId[]): string {
  const { raft } = s;
  if (!raft?.seats) return "";
  const { seats, capsizeChance } = s.rules.settings(Rafts);
  const expected = expectedAboard(s);
  const named = (aboard.length > 0 ? aboard : union(byMerit(s), expected)).filter((id) => id !== s.me);
  const crew = named.slice(0, raft.seats - 1);
  const absent = crew.filter((id) => s.whereIs(id) !== raft.at).map((id) => s.name(id));
  const left = expected.filter((id) => !crew.includes(id)).map((id) => s.name(id));
  const risk = `${Math.round(capsizeChance * 100)}% chance to capsize`;
  const full = crew.length + 1 >= seats;
  // The seat of one who is late goes to the next who was named.
  const hasStandIns = named.filter((id) => s.whereIs(id) === raft.at).length + 1 >= seats;
  const notes = [
    absent.length > 0 &&
      `${allOf(absent)} must reach ${raft.at} this turn${full && !hasStandIns ? `, or else ${risk}` : ""}`,
    !full && risk,
    left.length > 0 && `leaves ${allOf(left)} behind`,
  ];
  return notes.filter(Boolean).join("; ");
}

function launches(s: Situation): Voyages {
  const { raft } = s;
  if (!raft?.seats) return { ripe: [], other: [] };
  const expected = expectedAboard(s);
  const present = s.othersAt(raft.at);
  const mates = union(expected, present);
  const room = raft.seats - 1;
  const crews = room === 0 ? [] : mates.map((first) => union([first], mates).slice(0, room)).slice(0, MOST_CREWS);

  const launch = (crew: ActorId[]): Idea[] => {
    const aboard = crew.length > 0 ? crew : [s.me];
    const why = launchRisks(s, aboard) || "escape, with every seat filled";
    return idea(thereAnd(s, raft.at, { type: "launch", aboard }), why);
  };
  const all = [...crews, []].flatMap(launch);
  const lastChance = s.turnsLeft === 0;
  if (raft.seats < s.rules.settings(Rafts).seats && !lastChance) return { ripe: [], other: all };

  const canCome = (id: ActorId): boolean => {
    const tile = s.whereIs(id);
    return tile !== undefined && s.atlas.walks(tile, raft.at) <= s.rules.limits.actionPoints;
  };
  // A bystander does not get the seat of one who is on the way.
  const isFair = (crew: ActorId[]): boolean => crew.some((id) => expected.includes(id)) || !expected.some(canCome);
  const beside = crews.find((crew) => crew.every((id) => present.includes(id)) && isFair(crew));
  // The raft leaves without whoever is late, so naming them is never worse than going alone.
  const best = beside ?? crews.find((crew) => crew.every(canCome)) ?? crews[0] ?? [];
  const now = beside || lastChance || expected.length === 0 ? launch(best) : [];
  const why = "it is finished, and only those beside it can sail";
  const muster =
    raft.at === s.land.at ? [{ work: stay(s), label: "Wait at the raft", why }] : idea(toward(s, raft.at), why);
  return { ripe: now.length > 0 ? now : muster, other: all };
}

function passages(s: Situation): Voyages {
  const hosts = seatsPromised(s).flatMap(({ from, to }) => (to === s.me ? from : []));
  const voyages: Voyages = { ripe: [], other: [] };
  const booked = ({ owners }: { owners: ActorId[] }): boolean => owners.some((id) => hosts.includes(id));
  const rafts = s.rivalRafts
    .filter(({ stocked, owners }) => stocked && owners.length > 0)
    .toSorted((a, b) => Number(booked(b)) - Number(booked(a)) || b.seats - a.seats);
  for (const raft of rafts.slice(0, MOST_RIVAL_RAFTS)) {
    const title = raftName(raft, (id) => s.name(id));
    const why = booked(raft)
      ? "you were promised a seat"
      : `${counted(raft.seats, "seat")}; its launcher picks who sails`;
    const work = raft.at === s.land.at ? stay(s) : toward(s, raft.at);
    if (raft.seats > 0) {
      const label = `${raft.at === s.land.at ? "Wait at" : "Head for"} ${title}`;
      voyages[booked(raft) && raft.seats > 1 ? "ripe" : "other"].push({ work, why, label });
    }
    if (raft.seats < s.seats && (raft.work ?? 0) < fullWork(s.rules))
      voyages.other.push(...idea(thereAnd(s, raft.at, { type: "build", target: raft.owners[0] }), why));
  }
  return voyages;
}

export function voyages(s: Situation): Voyages {
  const [own, others] = [launches(s), passages(s)];
  return { ripe: [...own.ripe, ...others.ripe], other: [...own.other, ...others.other] };
}

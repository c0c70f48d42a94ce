import { Sabotage } from "../../../mechanics/sabotage.js";
import type { Character } from "../character.js";
import type { Day } from "../day.js";
import { turnsToSail } from "../voyage.js";
import { binding, vowsBetween } from "./word.js";

/** An opinion this low is a grudge, not just a bad name. */
const GRUDGE = -4;

/** Wrecks a raft out of revenge, or to win a close race. Returns whether the day goes to it. */
export function sabotage(day: Day, who: Character): boolean {
  const { s } = day;
  if (!s.seen(Sabotage) || s.exhausted) return false;
  const spared = binding(s, who, "peace").map(({ to }) => to);
  for (const { at, owners, seats, work = seats } of s.rivalRafts) {
    const ticket = owners.some((id) => vowsBetween(s, id, s.me).some(({ pledge }) => pledge.kind === "seat"));
    if (work === 0 || ticket || owners.some((id) => spared.includes(id))) continue;
    if (!day.affords(s.atlas.walks(day.at, at) * s.costOf("go") + s.costOf("sabotage"), at)) continue;
    const enemy = owners.find((id) => s.reputationOf(id) <= GRUDGE);
    const close = s.lastCall === null && s.raft?.stocked && work > s.raft.work && turnsToSail(s) <= 4;
    const odds = enemy ? 0.5 * (0.7 - who.traits.agreeableness) : close && who.strategy === "betrayer" ? 0.12 : 0;
    const target = enemy ?? owners[0];
    if (!target || !who.chance.odds(odds)) continue;
    day.walkTo(at);
    day.do({ type: "sabotage", target });
    day.aim = {
      cue: enemy ? "revenge" : "innocent",
      slots: { other: s.name(target), item: "raft" },
      doing: `wrecking ${s.name(target)}'s raft`,
      why: enemy ? "they have it coming" : "it is the only way to sail first",
    };
    return true;
  }
  return false;
}

import { Alliances, Allied } from "../../../mechanics/alliances/slice.js";
import { Campfire } from "../../../mechanics/campfire/slice.js";
import { amountOf, itemsIn } from "../../../mechanics/items.js";
import { PromiseMade, Promises } from "../../../mechanics/promises/slice.js";
import { RaftAdvanced } from "../../../mechanics/raft/slice.js";
import type { Character } from "../character.js";
import { rota, workWanted } from "../labour.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import type { Cue } from "../speech/cues.js";
import { byMerit, oddOneOut, turnsToSail } from "../voyage.js";
import { vowsKnown } from "./word.js";

/** Time to find the field, do a few shifts and walk back, with a turn to spare for a storm. */
const TURNS_TO_DELIVER = 8;

/** A promise to do one's share, fitted to what the raft lacks. */
function offerToWork(s: Situation, target: string, cue: Cue, why: string, shifts = 2): Move | undefined {
  const horizon = Math.min(s.settings(Promises)?.horizon ?? 0, s.turnsLeft);
  const item = rota(s).get(s.me) ?? itemsIn(s.needs)[0];
  const count = item
    ? Math.min(shifts * s.yieldOf(item), amountOf(s.needs, item))
    : Math.min(s.craftOf(), workWanted(s));
  const due = s.turn + Math.min(horizon, item ? TURNS_TO_DELIVER : 3);
  if (count === 0 || due === s.turn || (!item && (s.raft?.work ?? 0) >= workWanted(s))) return undefined;
  const promise = item ? { kind: "deposit", items: { [item]: count }, due } : { kind: "build", work: count, due };
  return {
    intent: { type: "promise", target, promise },
    why,
    remark: { cue, slots: { other: s.name(target), give: `${count} ${item ?? "work"}`, turn: String(due) } },
    weighty: true,
  };
}

/** The dutiful say what they will bring to a new crew. So do idlers, and a schemer names more than can be done. */
function vowToNewCrew(s: Situation, who: Character): Move | undefined {
  const crew = s.lately(Allied, 1).find(({ joined, turn }) => joined.includes(s.me) && turn < s.turn);
  const mate = crew?.members.find((id) => s.allies.includes(id));
  const eager = { "free-rider": 0.7, betrayer: 0.5 }[who.strategy as string] ?? 0.75 * who.traits.conscientiousness;
  if (!mate || !who.chance.odds(eager)) return undefined;
  return who.strategy === "betrayer"
    ? offerToWork(s, mate, "vowWork", `A big number will impress ${s.name(mate)}.`, TURNS_TO_DELIVER)
    : offerToWork(s, mate, "vowWork", `${s.name(mate)} should know that I will do my share.`);
}

/** As the raft takes shape, allies want to hear that they will be on it. A betrayer says so the most readily. */
function vowASeat(s: Situation, who: Character): Move | undefined {
  const justStocked = s.lately(RaftAdvanced, 1).some(({ owners, seats }) => owners.includes(s.me) && seats === 0);
  if (!justStocked || turnsToSail(s) + 3 > (s.settings(Promises)?.horizon ?? 0) || s.lastCall !== null)
    return undefined;
  const sly = who.strategy === "betrayer";
  const settled = s.team.length <= s.seats || (s.seen(Alliances)?.order.length ?? 0) > 0;
  if (!who.chance.odds(sly ? 0.9 : settled && !oddOneOut(s) ? 0.25 * who.traits.agreeableness : 0)) return undefined;
  const mates = byMerit(s).filter((id) => id !== s.me);
  const target = sly ? mates.at(-1) : mates[0];
  if (!target) return undefined;
  return {
    intent: { type: "promise", target, promise: { kind: "seat" } },
    why: sly ? `${s.name(target)} will build faster for believing it.` : `${s.name(target)} has earned it.`,
    remark: { cue: "vowSeat", slots: { other: s.name(target) } },
    weighty: true,
  };
}

export function pleadToStay(s: Situation): Move | undefined {
  if (!s.rules.has(Promises) || s.lately(PromiseMade, 2).some(({ actor }) => actor === s.me)) return undefined;
  const voter = s.seen(Campfire)?.votes.find(({ against }) => against === s.me)?.voter;
  return voter ? offerToWork(s, voter, "plead", "It is this or be voted out.") : undefined;
}

/** At most one promise at a time, to an ally. */
export function vow(s: Situation, who: Character): Move | undefined {
  const busy = vowsKnown(s).some(({ from, to }) => from === s.me && s.allies.includes(to));
  if (!s.rules.has(Promises) || s.lately(PromiseMade, 1).some(({ actor }) => actor === s.me)) return undefined;
  return pleadToStay(s) ?? vowASeat(s, who) ?? (busy ? undefined : vowToNewCrew(s, who));
}

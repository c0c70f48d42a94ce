import { counted } from "../../../common/text.js";
import { ALLIES, Allied, WalkedOut } from "../../../mechanics/alliances/slice.js";
import { isEmpty, listItems } from "../../../mechanics/items.js";
import { PromiseBroken, PromiseKept } from "../../../mechanics/promises/slice.js";
import { Capsized, RaftAdvanced, Sailed } from "../../../mechanics/raft/slice.js";
import { giftIn, Traded, TradeVoid } from "../../../mechanics/trade/slice.js";
import { Battered, FalseAlarm } from "../../../mechanics/weather.js";
import { idlers } from "../allying.js";
import type { Character } from "../character.js";
import { rota } from "../labour.js";
import { vowsKnown } from "../pacts/word.js";
import type { Situation } from "../situation.js";
import { speaksFor } from "../talk/telling.js";
import { byMerit, turnsToSail } from "../voyage.js";
import type { Remark } from "./cues.js";

/** What happened to this castaway yesterday that nobody would let pass, worst first. */
export function grievances(s: Situation): Remark[] {
  const { me } = s;
  const at = (cue: Remark["cue"], other: string): Remark => ({
    cue,
    slots: { other: s.name(other) },
  });
  return [
    ...s.lately(Sailed, 1).flatMap((e) => (e.leftBehind.includes(me) ? at("abandoned", e.actor) : [])),
    ...s.lately(Capsized, 1).flatMap((e): Remark[] => {
      if (e.actor === me) return [{ cue: "capsized" }];
      return s.allies.includes(e.actor) && !e.crew.includes(me) ? [at("betrayed", e.actor)] : [];
    }),
    ...s
      .lately(WalkedOut, 1)
      .flatMap((e) => (e.turn < s.turn && e.remaining.includes(me) ? at("deserted", e.actor) : [])),
    ...s
      .lately(TradeVoid, 1)
      .flatMap((e) =>
        e.why === "goods" && e.short !== me && [e.actor, e.to].includes(me) ? at("letDown", e.short) : [],
      ),
    ...s.lately(Traded, 1).flatMap((e) => {
      const gift = giftIn(e);
      const judged = [...s.lately(PromiseKept, 1), ...s.lately(PromiseBroken, 1)];
      const owed =
        judged.some(({ actor, to }) => actor === gift?.from && to === me) ||
        vowsKnown(s).some(({ from, to, left }) => from === gift?.from && to === me && left.kind === "give");
      return gift?.to === me && !isEmpty(gift.items) && !e.secret && !owed ? at("thanks", gift.from) : [];
    }),
    ...s
      .lately(Battered, 1)
      .filter(({ actor }) => actor === me)
      .map(
        ({ items }): Remark => ({ cue: "battered", slots: { item: isEmpty(items) ? undefined : listItems(items) } }),
      ),
  ];
}

/** Yesterday's news, for those who feel like talking. */
export function comments(s: Situation): Remark[] {
  const remarks: Remark[] = [];
  if (s.turn === 1) remarks.push({ cue: "arrive", slots: { item: s.toolsOf(s.me)[0] } });
  if (s.lastCall !== null) {
    const hopeless = turnsToSail(s, 1) > s.turnsLeft + 1;
    remarks.push({ cue: hopeless ? "stranded" : "lastCall", slots: { count: counted(s.turnsLeft + 1, "turn") } });
  }
  if (s.lately(FalseAlarm, 1).some((e) => speaksFor(s, e))) remarks.push({ cue: "falseAlarm" });
  const ahead = s.lately(RaftAdvanced, 1).find(({ owners }) => !owners.includes(s.me) && !isEmpty(s.needs));
  if (ahead && s.lastCall === null && speaksFor(s, ahead, s.team))
    remarks.push({ cue: "rival", slots: { place: ahead.at } });
  return remarks;
}

/** What is for one ally's ears. `job` is the good that the speaker is really fetching. */
export function confidences(s: Situation, who: Character, job: string | undefined): Remark[] {
  const remarks: Remark[] = [];
  const crew = s.lately(Allied, 1).find(({ members, turn }) => members.includes(s.me) && turn < s.turn);
  const jobs = rota(s);
  const mate = s.allies.find((id) => jobs.has(id) && jobs.get(id) !== job);
  // One of a new crew hands out the work, so that it is not said twice.
  if (crew?.members[0] === s.me && mate && job && job === jobs.get(s.me))
    remarks.push({ cue: "plan", slots: { item: job, want: jobs.get(mate) }, to: s.allies.length > 1 ? mate : ALLIES });

  const [friend, ...rest] = byMerit(s).filter((id) => id !== s.me);
  const spare = rest.at(-1);
  if (s.team.length > s.seats && s.raft && friend && spare && who.chance.odds(0.4 * (1 - who.traits.agreeableness))) {
    // Anyone but a betrayer says so only with a seat fairly earned.
    if (who.strategy === "betrayer" || byMerit(s).indexOf(s.me) < s.seats)
      remarks.push({ cue: "plot", slots: { other: s.name(spare) }, to: friend });
  }
  const [idler] = idlers(s);
  if (idler && !isEmpty(s.needs) && s.raft?.shares[s.me] && who.chance.odds(who.traits.conscientiousness / 2))
    remarks.push({ cue: "nudge", slots: { needs: listItems(s.needs) }, to: idler });
  return remarks;
}

import { difference } from "es-toolkit";
import { type GameEvent, isPublic } from "../../../engine/events.js";
import { ACTIVE } from "../../../engine/state.js";
import { Allied } from "../../../mechanics/alliances/slice.js";
import { isEmpty } from "../../../mechanics/items.js";
import { Declined } from "../../../mechanics/proposals.js";
import { Capsized, RaftAdvanced, Sailed } from "../../../mechanics/raft/slice.js";
import { OFFER, Traded, tangible } from "../../../mechanics/trade/slice.js";
import { Battered, Storm } from "../../../mechanics/weather.js";
import type { Situation } from "../situation.js";
import { ashore, speaksFor } from "../talk/telling.js";
import { slotsOf } from "../trade/terms.js";
import type { Cue, Remark } from "./cues.js";

/** Yesterday's small wins and slights, latest first. Only what was public, so that no secret slips out. */
export function banter(s: Situation): Remark[] {
  const news = s.recent.filter((event) => event.turn === s.turn - 1 && isPublic(event));
  return news.flatMap((event) => remarkOn(s, event) ?? []).reverse();
}

function remarkOn(s: Situation, e: GameEvent): Remark | undefined {
  const { me } = s;
  const alone = s.allies.length === 0;
  const at = (cue: Cue, other: string): Remark => ({ cue, slots: { other: s.name(other) } });
  const speaks = (but: string[]): boolean => speaksFor(s, e, difference(ashore(s), but));

  if (Sailed.is(e) && speaks(e.leftBehind)) return at("sawSail", e.actor);
  if (Capsized.is(e) && speaks([...s.teamOf(e.actor), ...e.crew])) return at("sawCapsize", e.actor);
  if (Storm.is(e) && speaks([]) && !s.lately(Battered, 1).some(({ actor }) => actor === me))
    return { cue: "weathered" };
  if (RaftAdvanced.is(e) && speaksFor(s, e, e.owners) && e.seats === s.raft?.seats) {
    if (e.seats === 0) return { cue: "stocked" };
    if (e.seats === 1 && !alone) return { cue: "firstSeat" };
  }
  if (Allied.is(e) && alone) {
    const [other, third] = e.members;
    if (other && third && !e.members.includes(me))
      return { cue: "leftOut", slots: { other: s.name(other), third: s.name(third) } };
  }
  if (Declined.is(e) && e.from === me && s.view.status[e.actor] === ACTIVE) {
    if (e.kind === OFFER) return at("snubbed", e.actor);
    if (alone) return at("jilted", e.actor);
  }
  if (
    Traded.is(e) &&
    e.actor === me &&
    [e.give, e.want].every((side) => !isEmpty(tangible(side))) &&
    s.view.status[e.to] === ACTIVE
  )
    return { cue: "pleased", slots: slotsOf(s, e.to, { give: e.give, get: e.want }) };
  return undefined;
}

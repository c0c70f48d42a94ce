import { maxBy, sum } from "es-toolkit";
import type { ActorId } from "../../../engine/state.js";
import { Alliances, OrderProposed } from "../../../mechanics/alliances/slice.js";
import { sizeOf } from "../../../mechanics/items.js";
import { Rafts } from "../../../mechanics/raft/slice.js";
import type { Character } from "../character.js";
import type { Day } from "../day.js";
import { workWanted } from "../labour.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { byMerit } from "../voyage.js";

/** Demands after which a builder gives in and goes back to work. */
const DEMANDS = 2;

const overfull = (s: Situation): boolean => s.team.length > s.seats && s.raft !== null;
const demandsBy = (s: Situation, actor: ActorId): number =>
  s.lately(OrderProposed).filter((event) => event.actor === actor && event.order[0] === actor).length;
const isMasterBuilder = (s: Situation, actor: ActorId): boolean =>
  s.team.every((id) => id === actor || s.craftOf(s.toolsOf(id)) < s.craftOf(s.toolsOf(actor)));

/** The one good builder of a crew with too few seats can name a price, once there is only building left to do. */
export function holdsOut(s: Situation, who: Character): boolean {
  const unbuilt = Boolean(s.raft?.stocked) && workWanted(s) - (s.raft?.work ?? 0) > s.craftOf();
  if (!overfull(s) || !unbuilt || s.lastCall !== null || !isMasterBuilder(s, s.me)) return false;
  const place = byMerit(s).indexOf(s.me);
  const secure = place === 0 && (s.seen(Alliances)?.order.length ?? 0) > 0;
  const nerve = place >= s.seats ? 1.3 - who.traits.agreeableness : 1 - who.traits.agreeableness;
  return !secure && demandsBy(s, s.me) < DEMANDS && who.leaning("hostage") < nerve;
}

export function downTools(day: Day): void {
  if (day.s.raft) day.walkTo(day.s.raft.at);
  day.intend({
    doing: "sitting on my hands",
    why: "nobody else can build this raft in time, and I want the first seat",
  });
}

export function proposeOrder(s: Situation, who: Character): Move | undefined {
  const merit = byMerit(s);
  if (holdsOut(s, who)) {
    const others = merit.filter((id) => id !== s.me);
    const cue = demandsBy(s, s.me) > 0 ? "hostageAgain" : "hostage";
    return {
      intent: { type: "seats", aboard: [s.me, ...others] },
      why: "They cannot do without me.",
      remark: { cue, slots: { item: s.settings(Rafts)?.tool, other: s.name(others[0] ?? "") } },
      weighty: true,
    };
  }
  const { order = [], motions = [] } = s.seen(Alliances) ?? {};
  const wellAlong = sum(Object.values(s.raft?.shares ?? {})) >= sizeOf(s.settings(Rafts)?.materials ?? {}) / 2;
  const tabled =
    order.length + motions.length > 0 || s.lately(OrderProposed).some(({ actor }) => s.team.includes(actor));
  if (!overfull(s) || !wellAlong || tabled || merit[0] !== s.me) return undefined;
  if (!who.chance.odds(0.2 + who.traits.conscientiousness / 2)) return undefined;
  return {
    intent: { type: "seats", aboard: merit },
    why: "I have put in the most, so now is the time to settle the seats.",
    remark: { cue: "proposeOrder", slots: { other: s.name(merit.at(-1) ?? "") } },
    weighty: true,
  };
}

/** Nobody agrees to be left out. The proud refuse to move down for a threat, until it has been carried out. */
export function answerOrders(s: Situation, who: Character): Move[] {
  const motions = s.seen(Alliances)?.motions ?? [];
  const best = maxBy(motions, ({ order }) => -order.indexOf(s.me));
  return motions.map((motion): Move => {
    const { ref, from, order } = motion;
    const place = order.indexOf(s.me);
    const threat = order[0] === from && Boolean(s.raft?.stocked) && isMasterBuilder(s, from);
    const proud = place > byMerit(s).indexOf(s.me) && who.traits.agreeableness < 0.7 && demandsBy(s, from) < DEMANDS;
    const yes = motion === best && place < s.seats && !proud;
    const cue = place >= s.seats ? "orderedLast" : threat ? (yes ? "giveIn" : "defy") : yes ? "orderYes" : "orderNo";
    return {
      intent: { type: yes ? "accept" : "decline", target: ref },
      why: yes
        ? "That order seats me."
        : place >= s.seats
          ? "That order leaves me on the beach."
          : "I will not be moved down.",
      remark: { cue, slots: { other: s.name(from) } },
      weighty: true,
    };
  });
}

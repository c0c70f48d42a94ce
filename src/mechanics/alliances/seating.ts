import { isEqual, uniq } from "es-toolkit";
import { z } from "zod";
import { allOf, echo } from "../../common/text.js";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import { defineAction, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { putForward, withdraw } from "../proposals.js";
import { type Alliance, allianceOf, NO_ALLIANCE, OrderAgreed, OrderProposed, SEAT_ORDER, teamOf } from "./slice.js";

export function dropMotions(scene: Scene, alliance: Alliance): void {
  alliance.motions = [];
  withdraw(scene, ({ kind, from }) => kind === SEAT_ORDER && alliance.members.includes(from));
}

/** Counts the actor's yes. An order stands once most of the members are for it. */
export function second(step: Step, actor: ActorId, event: number): void {
  const alliance = allianceOf(step, actor);
  const motion = alliance?.motions.find((one) => one.event === event);
  if (!alliance || !motion) return;
  motion.ayes = uniq([...motion.ayes, actor]);
  if (motion.ayes.length * 2 <= alliance.members.length) return;
  alliance.order = motion.order;
  dropMotions(step, alliance);
  step.emit(OrderAgreed, { alliance: alliance.id, order: motion.order, ayes: motion.ayes }, EVERYONE, [event]);
}

/** Members who are not named come last. */
const wholeOrder = (scene: Scene, actor: ActorId, named: ActorId[]): ActorId[] =>
  uniq([...named, ...(allianceOf(scene, actor)?.order ?? []), ...teamOf(scene, actor)]);

export const seats = defineAction({
  type: "seats",
  kind: "move",
  args: z.object({ aboard: fields.aboard.min(1) }),
  synonyms: ["order"],
  example: "seats me, Bo, Ilya",
  rule: () =>
    "Propose the order in which your alliance takes its seats. It stands once most members are for it. Whoever launches can still break it, in front of everyone.",
  check(scene, actor, { aboard }) {
    const members = allianceOf(scene, actor)?.members;
    if (!members) return NO_ALLIANCE;
    const outsider = aboard.find((id) => !members.includes(id));
    return outsider && `${echo(scene.name(outsider))} is no member. Name ${allOf(members.map(scene.name))} in order.`;
  },
  needless: (scene, actor, { aboard }) => isEqual(allianceOf(scene, actor)?.order, wholeOrder(scene, actor, aboard)),
  apply(step, actor, { aboard }) {
    const alliance = allianceOf(step, actor);
    if (!alliance) return NO_ALLIANCE;
    const order = wholeOrder(step, actor, aboard);
    const event = step.emit(OrderProposed, { actor, order }, EVERYONE);
    const same = alliance.motions.find((motion) => isEqual(motion.order, order) && !motion.ayes.includes(actor));
    if (same) {
      second(step, actor, same.event);
      return undefined;
    }
    alliance.motions = [...alliance.motions.filter(({ ayes }) => ayes[0] !== actor), { event, order, ayes: [actor] }];
    for (const to of alliance.members.filter((id) => id !== actor))
      putForward(step, { kind: SEAT_ORDER, from: actor, to, secret: false, event });
    return undefined;
  },
});

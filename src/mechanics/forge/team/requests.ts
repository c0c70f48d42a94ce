import { union } from "es-toolkit";
import { z } from "zod";
import { fields } from "../../../engine/decision.js";
import { EVERYONE, type GameEvent } from "../../../engine/events.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, itemsIn } from "../../items.js";
import { notPresent } from "../../land/slice.js";
import { badItems } from "../goal/actions.js";
import { Goal, Handed, Submitted, stillLacking } from "../goal/slice.js";
import { trace } from "../goal/trace.js";
import { Assigned, type Request, Requested, Team } from "./slice.js";

const Args = z.object({ target: fields.target, give: fields.give });

function unheard(scene: Scene, actor: ActorId, target: ActorId): Obstacle {
  const hearers = scene.hearersOf(actor);
  if (hearers === EVERYONE || hearers.includes(target)) return undefined;
  const { leader } = scene.state(Team);
  return `${scene.name(target)} cannot hear you.${leader && leader !== actor ? ` Ask ${scene.name(leader)}, who leads.` : ""}`;
}

const badAsk = (scene: Scene, actor: ActorId, { target, give }: z.infer<typeof Args>): Obstacle =>
  notPresent(scene, actor, target) ?? unheard(scene, actor, target) ?? badItems(scene, give);

/** Asking again for the same thing replaces the earlier request. */
function open(step: Step, request: Omit<Request, "turn">): void {
  const state = step.state(Team);
  const same = ({ of, to, item }: Request): boolean => of === request.of && to === request.to && item === request.item;
  state.requests = [...state.requests.filter((other) => !same(other)), { ...request, turn: step.turn }];
  state.asked = union(state.asked, [request.of]);
}

export const request = defineAction({
  type: "request",
  kind: "whisper",
  args: Args,
  synonyms: ["need"],
  example: "request Bo 4 ore",
  rule: () => "Ask someone who can hear you to give you items. It stays on their list until they do, but binds nobody.",
  check: badAsk,
  apply(step, actor, { target, give }) {
    const event = step.emit(Requested, { actor, to: target, items: give }, [actor, target]);
    for (const item of itemsIn(give))
      open(step, { event, by: actor, of: target, to: actor, item, count: amountOf(give, item) });
    step.state(Goal).messages++;
    trace(step, actor, event, []);
    return undefined;
  },
});

function putOn(step: Step, work: Omit<Request, "turn" | "event">, causes: number[]): void {
  const { by: actor, of, to: receiver, item, count } = work;
  const data = { actor, to: of, items: { [item]: count }, receiver };
  const event = step.emit(Assigned, data, [actor, of, receiver ?? actor], causes);
  open(step, { ...work, event });
  trace(step, actor, event, causes);
}

export const assign = defineAction({
  type: "assign",
  kind: "whisper",
  args: Args,
  example: "assign Bo 4 ore",
  rule: () =>
    "For a leader: put someone on items. They are for those who asked you for them, in that order; else for the goal, if it needs them; else for you.",
  check: (scene, actor, args) =>
    scene.state(Team).leader === actor ? badAsk(scene, actor, args) : 'Only a leader assigns work. Use "request".',
  apply(step, actor, { target, give }) {
    for (const item of itemsIn(give)) {
      const pleas = step.state(Team).requests.filter((r) => r.of === actor && r.item === item && r.to !== target);
      let left = amountOf(give, item);
      for (const plea of pleas) {
        const count = plea === pleas.at(-1) ? left : Math.min(left, plea.count);
        if (count > 0) putOn(step, { by: actor, of: target, to: plea.to, item, count }, [plea.event]);
        plea.count -= count;
        left -= count;
      }
      if (left > 0)
        putOn(step, { by: actor, of: target, to: stillLacking(step)[item] ? null : actor, item, count: left }, []);
    }
    step.state(Goal).messages++;
    closeRequests(step);
    return undefined;
  },
});

export function closeRequests(step: Step): void {
  const state = step.state(Team);
  const [here, lacking] = [step.actors(), stillLacking(step)];
  state.requests = state.requests.filter(
    ({ of, to, item, count }) => count > 0 && here.includes(of) && (to === null ? lacking[item] : here.includes(to)),
  );
}

/** A delivery is caused by the requests that it meets. */
export function settleRequests(step: Step, event: GameEvent): void {
  if (!Handed.is(event) && !Submitted.is(event)) return;
  const receiver = Handed.is(event) ? event.to : null;
  const met = step
    .state(Team)
    .requests.filter(({ of, to, item }) => of === event.actor && to === receiver && event.items[item]);
  for (const request of met) request.count -= amountOf(event.items, request.item);
  const causes = met.map((request) => request.event);
  if (causes.length > 0) trace(step, event.actor, event.id, causes);
  closeRequests(step);
}

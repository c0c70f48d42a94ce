import { z } from "zod";
import { allOf, quote } from "../../common/text.js";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import { defineAction, defineMechanic, type Reader, type Scene } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { listItems, only } from "../items.js";
import { poolKnowledge } from "../land/sight.js";
import { Land } from "../land/slice.js";
import { Packs, packOf } from "../packs/slice.js";
import { Accepted, Proposals, proposalsOf } from "../proposals.js";
import { cannotAlly, invite, leave, membersAfter, removeMember, unite } from "./membership.js";
import { seats, second } from "./seating.js";
import {
  Alliances,
  type AlliancesView,
  Allied,
  AllyGone,
  allianceOf,
  Expelled,
  Huddled,
  INVITATION,
  Invited,
  NO_ALLIANCE,
  nameKey,
  OrderAgreed,
  OrderProposed,
  SEAT_ORDER,
  teamOf,
  tellOrder,
  WalkedOut,
} from "./slice.js";

const huddle = defineAction({
  type: "huddle",
  kind: "whisper",
  args: z.object({ text: fields.text }),
  example: "huddle we launch on turn 15",
  rule: () => "Your alliance's private channel: all your allies hear your words, and nobody else.",
  check: (scene, actor) => (allianceOf(scene, actor) ? undefined : NO_ALLIANCE),
  apply(step, actor, { text }) {
    // Someone who has joined in this very round is not one whom the speaker meant.
    const { joined = {} } = allianceOf(step, actor) ?? {};
    const isNew = (id: ActorId): boolean => step.isFresh(joined[id] ?? 0);
    const to = teamOf(step, actor).filter((id) => id !== actor && (isNew(actor) || !isNew(id)));
    if (to.length > 0) step.emit(Huddled, { actor, to, text }, [actor, ...to]);
    return undefined;
  },
});

function view(scene: Scene, actor: ActorId): AlliancesView {
  const alliance = allianceOf(scene, actor);
  const allies = teamOf(scene, actor).filter((id) => id !== actor);
  const { alliances: all } = scene.state(Alliances);
  return {
    allies,
    name: alliance ? scene.text(nameKey(alliance.id)) : "",
    order: alliance?.order ?? [],
    motions: proposalsOf(scene, SEAT_ORDER).flatMap(({ ref, from, to, event }) => {
      const motion = to === actor && alliance?.motions.find((one) => one.event === event);
      return motion ? { ref, from, order: motion.order } : [];
    }),
    goods: Object.fromEntries(allies.map((id) => [id, only(packOf(scene, id), scene.settings(Packs).goods)])),
    groups: all.map(({ members }) => members),
    groupNames: all.map(({ id }) => scene.text(nameKey(id))),
    incoming: proposalsOf(scene, INVITATION)
      .filter(({ from, to }) => to === actor && !cannotAlly(scene, from, to))
      .map(({ ref, from }) => ({ ref, from, members: membersAfter(scene, from, actor) })),
    outgoing: proposalsOf(scene, INVITATION).flatMap(({ from, to }) => (from === actor ? to : [])),
  };
}

function brief(seen: AlliancesView, { me, name }: Reader): string[] {
  const { allies, goods, groups, groupNames, incoming, outgoing, order, motions } = seen;
  const names = (ids: ActorId[]): string => allOf(ids.filter((id) => id !== me).map(name));
  const as = (title: string | undefined): string => (title ? ` as ${quote(title)}` : "");
  const rivals = groups.map((group, index) =>
    group.includes(me) ? "" : ` ${names(group)} are allied${as(groupNames[index])}.`,
  );
  return [
    `${allies.length > 0 ? `You are allied with ${names(allies)}${as(seen.name)}.` : "You have no allies."}${rivals.join("")}`,
    ...allies.map((id) => `${name(id)}'s goods: ${listItems(goods[id] ?? {})}.`),
    ...(allies.length > 0 ? ["Only allies hear a huddle."] : []),
    ...(order.length > 0 ? [`Agreed order of seats: ${tellOrder(order, name)}. A launcher can still break it.`] : []),
    ...(order.length === 0 && allies.length > 1 ? ['No order of seats is agreed; "seats" proposes one.'] : []),
    ...motions.map(
      (motion) =>
        `Seat order ${motion.ref} from ${name(motion.from)} awaits your answer: ${tellOrder(motion.order, name)}.`,
    ),
    ...incoming.map(({ ref, from, members }) => {
      const left = allies.filter((id) => !members.includes(id));
      const price = left.length > 0 ? `, and would walk out on ${names(left)}` : "";
      return `Invitation ${ref} from ${name(from)} awaits your answer: you would be allied with ${names(members)}${price}.`;
    }),
    ...outgoing.map((to) => `Your invitation to ${name(to)} is open.`),
  ];
}

export const alliances = defineMechanic({
  ...Alliances,
  requires: [Land.id, Packs.id, Proposals.id],
  events: [Invited, Allied, WalkedOut, Expelled, AllyGone, Huddled, OrderProposed, OrderAgreed],
  actions: [invite, leave, seats, huddle],
  gist: (setup) =>
    `invite others to ally (at most ${setup.settings(Alliances).maxMembers}), sharing maps and one raft. A leaver loses their share.`,
  setup: () => ({ founded: 0, alliances: [] }),

  onEvent(step, event) {
    if (!Accepted.is(event)) return;
    if (event.kind === SEAT_ORDER) second(step, event.actor, event.proposal);
    if (event.kind !== INVITATION) return;
    const obstacle = cannotAlly(step, event.from, event.actor);
    if (obstacle) step.refuse(event.actor, "accept", obstacle);
    else unite(step, event.from, event.actor);
  },

  reveals: Allied.is,

  onExit(step, actor) {
    const parting = removeMember(step, actor);
    if (parting) step.emit(AllyGone, { ...parting, status: step.statusOf(actor) ?? "" }, EVERYONE);
  },

  phases: {
    dawn(step) {
      const open = proposalsOf(step, SEAT_ORDER).map(({ event }) => event);
      for (const alliance of step.state(Alliances).alliances) {
        poolKnowledge(step, alliance.members);
        alliance.motions = alliance.motions.filter(({ event }) => open.includes(event));
      }
    },
  },

  view,
  brief,

  overview: (scene) => ({
    notes: scene.state(Alliances).alliances.map(({ id, members, order }) => {
      const title = scene.text(nameKey(id));
      const people =
        order.length > 0 ? `${tellOrder(order, scene.name)} (in seat order)` : allOf(members.map(scene.name));
      return `🤝 ${title ? `${quote(title)}: ` : ""}${people}`;
    }),
  }),
});

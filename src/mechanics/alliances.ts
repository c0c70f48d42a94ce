import { z } from "zod";
import { allOf } from "../common/text.js";
import { type Bundle, fields } from "../engine/decision.js";
import { defineEvent, EVERYONE } from "../engine/events.js";
import { defineAction, defineMechanic, type Obstacle, type Scene, type Slice, type Step } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { listItems, only } from "./items.js";
import { poolKnowledge } from "./land/sight.js";
import { Land, outOfReach } from "./land/slice.js";
import { Packs, packOf } from "./packs/slice.js";
import { Accepted, close, Proposals, proposalsOf, putForward, withdraw } from "./proposals.js";

export const INVITATION = "invitation";

const Alliance = z.object({ id: z.int(), members: z.array(z.string()) });
type Alliance = z.infer<typeof Alliance>;

const Settings = z.strictObject({ maxMembers: z.int().min(2) });
const State = z.object({ founded: z.int(), alliances: z.array(Alliance) });

export interface AlliancesView {
  allies: ActorId[];
  /** What each ally carries, apart from tools and valuables. */
  goods: Record<ActorId, Bundle>;
  /** Every alliance is announced, so all know them all. */
  groups: ActorId[][];
  /** `members` is the alliance as it would be after a yes. */
  incoming: { ref: string; from: ActorId; members: ActorId[] }[];
  outgoing: ActorId[];
}

export const Alliances: Slice<z.infer<typeof Settings>, z.infer<typeof State>, AlliancesView> = {
  id: "alliances",
  settings: Settings,
  state: State,
};

export const Invited = defineEvent<{ actor: ActorId; to: ActorId }>(
  "invited",
  "deal",
  "🫱",
  (e, name) => `${name(e.actor)} proposes an alliance to ${name(e.to)}.`,
);

export const Allied = defineEvent<{ alliance: number; joined: ActorId[]; members: ActorId[] }>(
  "allied",
  "headline",
  "🤝",
  (e, name) => {
    const earlier = e.members.filter((id) => !e.joined.includes(id));
    const joined = allOf(e.joined.map(name));
    return earlier.length > 0
      ? `${joined} joins the alliance of ${allOf(earlier.map(name))}.`
      : `${joined} form an alliance.`;
  },
);

type Parting = { alliance: number; actor: ActorId; remaining: ActorId[] };

export const WalkedOut = defineEvent<Parting>(
  "walked_out",
  "headline",
  "💔",
  (e, name) => `${name(e.actor)} walks out on ${allOf(e.remaining.map(name))}.`,
);

/** The member sailed, died or left the game, which is told elsewhere. */
export const AllyGone = defineEvent<Parting & { status: string }>(
  "ally_gone",
  "unspoken",
  "",
  (e, name) => `${name(e.actor)} is gone.`,
);

export function allianceOf(scene: Scene, actor: ActorId): Alliance | undefined {
  return scene.state(Alliances).alliances.find(({ members }) => members.includes(actor));
}

/** The actor and their allies. */
export function teamOf(scene: Scene, actor: ActorId): ActorId[] {
  return allianceOf(scene, actor)?.members ?? [actor];
}

/** The inviter's alliance takes in the invited, but a lone inviter is asking to join theirs. */
function hostAndGuest(scene: Scene, from: ActorId, to: ActorId): [ActorId, ActorId] {
  return !allianceOf(scene, from) && allianceOf(scene, to) ? [to, from] : [from, to];
}

function membersAfter(scene: Scene, from: ActorId, to: ActorId): ActorId[] {
  const [host, guest] = hostAndGuest(scene, from, to);
  return [...teamOf(scene, host), guest];
}

function cannotAlly(scene: Scene, from: ActorId, to: ActorId): Obstacle {
  const { maxMembers } = scene.settings(Alliances);
  if (teamOf(scene, from).includes(to)) return "You are allies already.";
  if (membersAfter(scene, from, to).length <= maxMembers) return undefined;
  return `That alliance is full (${maxMembers} members). Someone must leave it first.`;
}

function removeMember(scene: Scene, actor: ActorId): Parting | undefined {
  const state = scene.state(Alliances);
  const alliance = allianceOf(scene, actor);
  if (!alliance) return undefined;
  alliance.members = alliance.members.filter((id) => id !== actor);
  state.alliances = state.alliances.filter(({ members }) => members.length > 1);
  return { alliance: alliance.id, actor, remaining: alliance.members };
}

function walkOut(step: Step, actor: ActorId): undefined {
  const parting = removeMember(step, actor);
  if (parting) step.emit(WalkedOut, parting, EVERYONE);
}

function unite(step: Step, from: ActorId, to: ActorId): void {
  const state = step.state(Alliances);
  const [host, guest] = hostAndGuest(step, from, to);
  walkOut(step, guest);
  const existing = allianceOf(step, host);
  const alliance = existing ?? { id: ++state.founded, members: [host] };
  if (!existing) state.alliances.push(alliance);
  alliance.members.push(guest);
  const { id, members } = alliance;
  withdraw(step, (open) => open.kind === INVITATION && members.includes(open.from) && members.includes(open.to));
  poolKnowledge(step, members);
  step.emit(Allied, { alliance: id, joined: existing ? [guest] : members, members }, EVERYONE);
}

const invite = defineAction({
  type: "invite",
  kind: "move",
  args: z.object({ target: fields.target }),
  synonyms: ["ally", "team"],
  example: "invite Bo",
  rule: (setup) =>
    `Propose an alliance to someone [target] (or ask to join theirs). An alliance has at most ${setup.settings(Alliances).maxMembers} members, who share maps and see each other's place and goods. You can be in one alliance.`,
  check: (scene, actor, { target }) => outOfReach(scene, actor, target) ?? cannotAlly(scene, actor, target),
  apply(step, actor, { target }) {
    const event = step.emit(Invited, { actor, to: target }, EVERYONE);
    // Two who ask each other have agreed.
    const crossing = proposalsOf(step, INVITATION).find(({ from, to }) => from === target && to === actor);
    if (crossing) close(step, crossing, Accepted);
    else putForward(step, { kind: INVITATION, from: actor, to: target, secret: false, event });
    return undefined;
  },
});

const leave = defineAction({
  type: "leave",
  kind: "move",
  args: z.object({}),
  synonyms: ["defect"],
  example: "leave",
  rule: () => "Walk out of your alliance. What you put into it stays behind.",
  check: (scene, actor) => (allianceOf(scene, actor) ? undefined : "You are in no alliance."),
  apply: walkOut,
});

export const alliances = defineMechanic({
  ...Alliances,
  requires: [Land.id, Packs.id, Proposals.id],
  events: [Invited, Allied, WalkedOut, AllyGone],
  actions: [invite, leave],
  setup: () => ({ founded: 0, alliances: [] }),

  onEvent(step, event) {
    if (!Accepted.is(event) || event.kind !== INVITATION) return;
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
      for (const { members } of step.state(Alliances).alliances) poolKnowledge(step, members);
    },
  },

  view: (scene, actor) => ({
    allies: teamOf(scene, actor).filter((id) => id !== actor),
    goods: Object.fromEntries(
      teamOf(scene, actor).flatMap((id) =>
        id === actor ? [] : [[id, only(packOf(scene, id), scene.settings(Packs).goods)]],
      ),
    ),
    groups: scene.state(Alliances).alliances.map(({ members }) => members),
    incoming: proposalsOf(scene, INVITATION)
      .filter(({ from, to }) => to === actor && !cannotAlly(scene, from, to))
      .map(({ ref, from }) => ({ ref, from, members: membersAfter(scene, from, actor) })),
    outgoing: proposalsOf(scene, INVITATION).flatMap(({ from, to }) => (from === actor ? to : [])),
  }),

  brief({ allies, goods, groups, incoming, outgoing }, { me, name }) {
    const names = (ids: ActorId[]): string => allOf(ids.filter((id) => id !== me).map(name));
    const rivals = groups.filter((group) => !group.includes(me)).map((group) => ` ${names(group)} are allied.`);
    return [
      `${allies.length > 0 ? `You are allied with ${names(allies)}.` : "You have no allies."}${rivals.join("")}`,
      ...allies.map((id) => `${name(id)}'s goods: ${listItems(goods[id] ?? {})}.`),
      ...incoming.map(({ ref, from, members }) => {
        const left = allies.filter((id) => !members.includes(id));
        const price = left.length > 0 ? `, and would walk out on ${names(left)}` : "";
        return `Invitation ${ref} from ${name(from)} awaits your answer: you would be allied with ${names(members)}${price}.`;
      }),
      ...outgoing.map((to) => `Your invitation to ${name(to)} is open.`),
    ];
  },

  overview: (scene) => ({
    notes: scene.state(Alliances).alliances.map(({ members }) => `🤝 ${allOf(members.map(scene.name))}`),
  }),
});

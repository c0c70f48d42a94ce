import { z } from "zod";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { poolKnowledge } from "../land/sight.js";
import { outOfReach } from "../land/slice.js";
import { Accepted, close, proposalsOf, putForward, withdraw } from "../proposals.js";
import { dropMotions } from "./seating.js";
import {
  type Alliance,
  Alliances,
  Allied,
  allianceOf,
  INVITATION,
  Invited,
  NO_ALLIANCE,
  nameKey,
  type Parting,
  teamOf,
  WalkedOut,
} from "./slice.js";

const proposedNameKey = (actor: ActorId): string => `name proposed by ${actor}`;

/** The inviter's alliance takes in the invited, but a lone inviter is asking to join theirs. */
function hostAndGuest(scene: Scene, from: ActorId, to: ActorId): [ActorId, ActorId] {
  return !allianceOf(scene, from) && allianceOf(scene, to) ? [to, from] : [from, to];
}

export function membersAfter(scene: Scene, from: ActorId, to: ActorId): ActorId[] {
  const [host, guest] = hostAndGuest(scene, from, to);
  return [...teamOf(scene, host), guest];
}

export function cannotAlly(scene: Scene, from: ActorId, to: ActorId): Obstacle {
  const { maxMembers } = scene.settings(Alliances);
  if (teamOf(scene, from).includes(to)) return "You are allies already.";
  if (membersAfter(scene, from, to).length <= maxMembers) return undefined;
  return `${scene.name(from)} and ${scene.name(to)} cannot ally: the alliance is full (${maxMembers} members). Someone must leave it first.`;
}

export function removeMember(step: Step, actor: ActorId): Parting | undefined {
  const state = step.state(Alliances);
  const alliance = allianceOf(step, actor);
  if (!alliance) return undefined;
  dropMotions(step, alliance);
  alliance.members = alliance.members.filter((id) => id !== actor);
  alliance.order = alliance.order.filter((id) => id !== actor);
  if (alliance.members.length < 2) step.keepText(nameKey(alliance.id), "");
  state.alliances = state.alliances.filter(({ members }) => members.length > 1);
  return { alliance: alliance.id, actor, remaining: alliance.members };
}

function walkOut(step: Step, actor: ActorId): undefined {
  const parting = removeMember(step, actor);
  if (parting) step.emit(WalkedOut, parting, EVERYONE);
}

function found(step: Step, host: ActorId, guest: ActorId): Alliance {
  const state = step.state(Alliances);
  const alliance: Alliance = { id: ++state.founded, members: [host], joined: {}, order: [], motions: [] };
  const taken = state.alliances.map(({ id }) => step.text(nameKey(id)));
  // Drawn whether or not it is needed, so that the game's chance does not hang on free text.
  const stock = step.chance.shuffle(step.settings(Alliances).names);
  const wishes = [step.text(proposedNameKey(host)), step.text(proposedNameKey(guest)), ...stock];
  step.keepText(nameKey(alliance.id), wishes.find((name) => name && !taken.includes(name)) ?? "");
  for (const actor of [host, guest]) step.keepText(proposedNameKey(actor), "");
  state.alliances.push(alliance);
  return alliance;
}

export function unite(step: Step, from: ActorId, to: ActorId): void {
  const [host, guest] = hostAndGuest(step, from, to);
  walkOut(step, guest);
  const existing = allianceOf(step, host);
  const alliance = existing ?? found(step, host, guest);
  dropMotions(step, alliance);
  alliance.members.push(guest);
  if (alliance.order.length > 0) alliance.order.push(guest);
  const { id, members } = alliance;
  withdraw(step, (open) => open.kind === INVITATION && members.includes(open.from) && members.includes(open.to));
  poolKnowledge(step, members);
  const joined = existing ? [guest] : members;
  const event = step.emit(Allied, { alliance: id, name: step.text(nameKey(id)), joined, members }, EVERYONE);
  for (const member of joined) alliance.joined[member] = event;
}

export const invite = defineAction({
  type: "invite",
  kind: "move",
  args: z.object({ target: fields.target, name: fields.name.optional() }),
  synonyms: ["ally", "team"],
  example: "invite Bo as The Salt Dogs",
  rule: (setup) =>
    `Propose an alliance to someone, with a name for it if you like, or ask to join theirs. An alliance has at most ${setup.settings(Alliances).maxMembers} members, who share maps and see each other's place and goods. You can be in one alliance.`,
  check: (scene, actor, { target }) => outOfReach(scene, actor, target) ?? cannotAlly(scene, actor, target),
  apply(step, actor, { target, name }) {
    if (name) step.keepText(proposedNameKey(actor), name);
    const event = step.emit(Invited, { actor, to: target }, EVERYONE);
    // Two who ask each other have agreed.
    const crossing = proposalsOf(step, INVITATION).find(({ from, to }) => from === target && to === actor);
    if (crossing) close(step, crossing, Accepted);
    else putForward(step, { kind: INVITATION, from: actor, to: target, secret: false, event });
    return undefined;
  },
});

export const leave = defineAction({
  type: "leave",
  kind: "move",
  args: z.object({}),
  synonyms: ["defect"],
  example: "leave",
  rule: () => "Walk out of your alliance. What you put into it stays behind.",
  check: (scene, actor) => (allianceOf(scene, actor) ? undefined : NO_ALLIANCE),
  apply: walkOut,
});

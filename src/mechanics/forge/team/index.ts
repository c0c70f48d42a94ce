import { z } from "zod";
import { echo, oneOf } from "../../../common/text.js";
import { fields } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { defineMechanic, definePower, type Reader, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { listItems } from "../../items.js";
import { Land, notPresent, positionOf } from "../../land/slice.js";
import { Packs } from "../../packs/slice.js";
import { Goal, notesOf } from "../goal/slice.js";
import { everyRole } from "../ways.js";
import { assign, closeRequests, request, settleRequests } from "./requests.js";
import { Assigned, Failed, Organisation, Organised, type Request, Requested, Team, WAYS } from "./slice.js";

/** The status of a member who has dropped out. */
export const FAILED = "collapsed";

/** Someone in the role if there is one, and not a player who joined if it can be helped. */
function someone(step: Step, role: string | undefined): ActorId {
  const founders = step.actors().filter((id) => !step.state(Land).walkers[id]?.latecomer);
  const holders = founders.filter((id) => role && notesOf(step, id).roles.includes(role));
  return step.chance.pick([holders, founders].find(({ length }) => length > 0) ?? step.actors());
}

function dropOut(step: Step, actor: ActorId): void {
  step.emit(Failed, { actor, roles: notesOf(step, actor).roles, at: positionOf(step, actor) }, EVERYONE);
  step.retire(actor, FAILED);
}

function reorganise(step: Step, organisation: Organisation, chosen?: ActorId): void {
  const state = step.state(Team);
  state.organisation = organisation;
  state.leader = organisation === "coordinator" ? (chosen ?? someone(step, step.settings(Team).leader)) : null;
  step.emit(Organised, { organisation, leader: state.leader }, EVERYONE);
}

const fail = definePower({
  type: "fail",
  args: z.object({ target: fields.target.optional() }),
  check: (scene, { target }) =>
    (target && notPresent(scene, undefined, target)) ??
    (scene.actors().length > 1 ? undefined : "That would leave nobody. To end the game, use /island stop."),
  apply: (step, { target }) => dropOut(step, target ?? someone(step, undefined)),
});

const organise = definePower({
  type: "organise",
  args: z.object({ organisation: Organisation, leader: fields.target.optional() }),
  check(scene, { organisation, leader }) {
    if (leader && organisation !== "coordinator")
      return 'Only "coordinator" has a leader. Choose that, or name nobody.';
    return leader && notPresent(scene, undefined, leader);
  },
  apply(step, { organisation, leader }) {
    // What was left with the old leader to pass on must be asked anew.
    const state = step.state(Team);
    state.requests = state.requests.filter(({ of }) => of !== state.leader);
    reorganise(step, organisation, leader);
  },
});

function tellRequest({ by, of, to, item, count, turn }: Request, { me, name }: Reader): string {
  const who = (id: ActorId | null): string => (id === null ? "the goal" : id === me ? "you" : name(id));
  return `${who(by)} asked ${who(of)} for ${listItems({ [item]: count })}${to === by ? "" : `, for ${who(to)}`} (turn ${turn})`;
}

export const team = defineMechanic({
  ...Team,
  requires: [Land.id, Packs.id, Goal.id],
  events: [Requested, Assigned, Failed, Organised],
  candid: { events: [Requested, Assigned] },
  actions: [request, assign],
  powers: [fail, organise],

  checkSettings(setup) {
    const { leader, fails, organisation } = setup.settings(Team);
    const roles = everyRole(setup);
    const unknown = [leader, fails?.role].find((role) => role && !roles.includes(role));
    if (unknown)
      return `${echo(unknown)} is not a role. ${roles.length > 0 ? `Choose ${oneOf(roles)}.` : "Add mechanics.roles, or leave it out."}`;
    if (organisation !== "parallel" && setup.limits.whispers === 0)
      return 'a request counts as a whisper. Raise limits.whispers, or set "organisation: parallel".';
    return undefined;
  },

  gist: () =>
    'request asks its target to give you goods ("give" lists them). assign, for a leader, puts its target on goods.',
  rules: () =>
    `A team is organised in one of three ways. ${Organisation.options.map((way) => `In ${way}, ${WAYS[way]}.`).join(" ")} A member can collapse; their pack falls where they stood, and all learn what lies there.`,
  setup: (step) => ({ organisation: step.settings(Team).organisation, leader: null, requests: [], asked: [] }),

  phases: {
    dawn(step) {
      const { fails, organisation } = step.settings(Team);
      const state = step.state(Team);
      if (step.turn === 1 && organisation !== "mutual" && !state.leader) reorganise(step, state.organisation);
      if (fails?.turn === step.turn && step.actors().length > 1) dropOut(step, someone(step, fails.role));
    },
  },
  onEvent: settleRequests,
  onExit(step, actor) {
    closeRequests(step);
    if (step.state(Team).leader === actor && step.actors().length > 0) reorganise(step, "coordinator");
  },

  hearers(scene, speaker) {
    const { organisation, leader } = scene.state(Team);
    if (organisation === "mutual" || speaker === leader) return undefined;
    return leader ? [leader] : [];
  },

  view(scene, actor) {
    const { asked, requests, ...state } = scene.state(Team);
    const own = requests.filter(({ by, of, to }) => [by, of, to].includes(actor));
    return { ...state, requests: own, everAsked: asked.includes(actor) };
  },
  brief: ({ organisation, leader, requests }, reader) => [
    `In this team ${WAYS[organisation]}.${leader ? ` The leader is ${leader === reader.me ? "you" : reader.name(leader)}.` : ""}`,
    ...(requests.length > 0 ? [`Open requests: ${requests.map((r) => tellRequest(r, reader)).join("; ")}.`] : []),
  ],
  presses: ({ requests }, { me, turn }) => requests.some((r) => r.of === me && r.turn >= turn - 1),
  overview(scene) {
    const { organisation, leader } = scene.state(Team);
    return {
      notes: [`Team: ${organisation}${leader ? `, led by ${scene.name(leader)}` : ""} (${WAYS[organisation]}).`],
    };
  },
});

import { type Act, attemptFree, ofKind, understandAll } from "./acting.js";
import { Chance } from "./chance.js";
import { Decision, type Decisions, MAX_ACTIONS } from "./decision.js";
import { Draft, sceneFor, type Transition } from "./draft.js";
import { type ActionKind, type Floor, FREE_KINDS, NIGHT_PHASES } from "./mechanic.js";
import type { Rules } from "./rules.js";
import { ACTIVE, type ActorId, activeActors, type GameState, type Outcome, STATE_FORMAT } from "./state.js";
import { work } from "./work.js";

const REPLY_KINDS: ActionKind[] = ["claim", "answer", "whisper"];

/** The kinds of action that count in the round that the game is waiting for. */
export function kindsAllowed(phase: GameState["phase"]): ActionKind[] {
  if (phase === "floor") return [...FREE_KINDS];
  return phase === "reply" ? REPLY_KINDS : ["work", ...FREE_KINDS];
}

/** Turn 0: the world is made and the cast arrives. */
export function createGame(rules: Rules, seed: number, names: Record<ActorId, string>): Transition {
  const draft = new Draft(rules, {
    format: STATE_FORMAT,
    turn: 0,
    phase: "begin",
    lines: 0,
    chance: Chance.from(seed).save(),
    eventCount: 0,
    order: [],
    status: Object.fromEntries(Object.keys(names).map((actor) => [actor, ACTIVE])),
    names,
    texts: {},
    plans: {},
    slices: {},
    result: null,
  });
  draft.state.order = draft.chance.shuffle(Object.keys(names));
  draft.each((mechanic, step) => {
    draft.state.slices[mechanic.id] = mechanic.setup(step);
  });
  for (const actor of draft.state.order) draft.each((mechanic, step) => mechanic.onArrive?.(step, actor));
  return draft.finish();
}

/** Opens the next turn: weather and announcements. */
export function begin(rules: Rules, state: GameState): Transition {
  const order = [...state.order.slice(1), ...state.order.slice(0, 1)];
  const draft = draftAt("begin", rules, { ...state, turn: state.turn + 1, lines: 0, order });
  draft.run("dawn");
  draft.state.phase = "plan";
  return draft.finish();
}

/** Delivers what everyone says, offers and answers, and fixes their work for the turn. */
export function propose(rules: Rules, state: GameState, plans: Decisions): Transition {
  const draft = draftAt("plan", rules, state);
  for (const [actor, acts] of converse(draft, plans)) {
    draft.state.plans[actor] = ofKind(acts, "work").map(({ action, args }) => ({
      type: action.type,
      ...(args as object),
    }));
  }
  draft.state.phase = "reply";
  return draft.finish();
}

/** Those who get a say in the reply round. */
export function awaitingAnswer(rules: Rules, state: GameState): ActorId[] {
  return activeActors(state).filter((actor) =>
    rules.mechanics.some((mechanic) => mechanic.awaitsAnswer?.(sceneFor(rules, state, mechanic), actor)),
  );
}

/** Plays the replies, the day's work and the night. */
export function resolve(rules: Rules, state: GameState, replies: Decisions): Transition {
  const draft = draftAt("reply", rules, state);
  for (const [actor, acts] of converse(draft, replies)) {
    for (const { action } of acts.filter((act) => !REPLY_KINDS.includes(act.action.kind))) {
      draft.refuse(actor, action.type, "Your plan for that turn was already fixed; a reply can only answer.");
    }
  }
  work(draft);
  for (const phase of NIGHT_PHASES) draft.run(phase);
  draft.state.plans = {};
  closeTurn(draft);
  return draft.finish();
}

/** Who has the floor. It can be nobody even in the `floor` phase, if they have just left the game. */
export function floorOf(rules: Rules, state: GameState): Floor | undefined {
  for (const mechanic of rules.mechanics.toReversed()) {
    const floor = mechanic.floor?.(sceneFor(rules, state, mechanic));
    if (floor) return { ...floor, occasion: mechanic.id };
  }
  return undefined;
}

/** Those whose decisions the open round takes. */
export function askedNow(rules: Rules, state: GameState): ActorId[] {
  if (state.phase === "floor") return [floorOf(rules, state)?.actor ?? []].flat();
  return state.phase === "plan" ? activeActors(state) : awaitingAnswer(rules, state);
}

/** Plays one line from the floor. Only the speaker's decision counts, and with none they stay silent. */
export function speak(rules: Rules, state: GameState, decisions: Decisions): Transition {
  const draft = draftAt("floor", rules, state);
  const floor = floorOf(rules, state);
  draft.state.lines++;
  if (floor) {
    const { actor } = floor;
    const words = readDecision(draft, actor, decisions[actor] ?? {});
    draft.each((mechanic, step) => mechanic.onWords?.(step, actor, words));
    const acts = understandAll(draft, actor, words.actions);
    // One who has left the game has nothing left to deal with.
    const kinds = state.status[actor] === ACTIVE ? FREE_KINDS : (["claim"] as const);
    for (const kind of kinds) attemptFree(draft, actor, acts, kind);
    for (const { action } of ofKind(acts, "work")) draft.refuse(actor, action.type, "Work must wait for the morning.");
    draft.each((mechanic, step) => mechanic.id === floor.occasion && mechanic.yieldFloor?.(step, actor, words));
  }
  closeTurn(draft);
  return draft.finish();
}

function closeTurn(draft: Draft): void {
  const { rules, state } = draft;
  state.phase = "floor";
  if (floorOf(rules, state)) return;
  if (activeActors(state).length === 0 || standings(draft)?.final) conclude(draft, "exhausted");
  else if (state.turn >= rules.limits.turns) conclude(draft, "turn-limit");
  else {
    draft.run("fireside");
    if (!floorOf(rules, state)) state.phase = "begin";
  }
}

/** Ends the game. A result that has already been won stands, whatever ended it. */
export function conclude(draft: Draft, outcome: Outcome): void {
  draft.run("end");
  const won = standings(draft);
  draft.state.result = {
    outcome: won?.outcome ?? outcome,
    winners: won?.winners ?? [],
    scores: { ...Object.fromEntries(draft.state.order.toSorted().map((actor) => [actor, 0])), ...won?.scores },
  };
  draft.state.phase = "over";
}

/** Whether somebody has won, though the others may play on. */
export function isDecided(rules: Rules, state: GameState): boolean {
  return rules.mechanics.some((mechanic) => mechanic.judge?.(sceneFor(rules, state, mechanic))?.winners.length);
}

function standings(draft: Draft) {
  return draft.each((mechanic, step) => mechanic.judge?.(step)).find(Boolean);
}

function draftAt(phase: GameState["phase"], rules: Rules, state: GameState): Draft {
  if (state.phase !== phase) throw new Error(`The game is in its "${state.phase}" phase, not "${phase}".`);
  return new Draft(rules, state);
}

/** One actor's overlong or malformed decision must not stop everyone's turn. */
function readDecision(draft: Draft, actor: ActorId, asked: Decisions[string]): Decision {
  const overlong = Array.isArray(asked.actions) && asked.actions.length > MAX_ACTIONS;
  if (overlong) draft.refuse(actor, "do all that", `Only the first ${MAX_ACTIONS} actions of a plan count.`);
  const parsed = Decision.safeParse(overlong ? { ...asked, actions: asked.actions?.slice(0, MAX_ACTIONS) } : asked);
  if (!parsed.success) draft.refuse(actor, "plan", 'It could not be read. Give a list of actions, each with a "type".');
  return parsed.data ?? Decision.parse({});
}

function converse(draft: Draft, decisions: Decisions): Map<ActorId, Act[]> {
  const acts = new Map<ActorId, Act[]>();
  for (const actor of activeActors(draft.state).filter((id) => decisions[id])) {
    const decision = readDecision(draft, actor, decisions[actor] ?? {});
    draft.each((mechanic, step) => mechanic.onWords?.(step, actor, decision));
    acts.set(actor, understandAll(draft, actor, decision.actions));
  }
  // All answers come before any new offer, so nobody can change the terms under someone who is accepting them.
  for (const kind of FREE_KINDS.filter((free) => kindsAllowed(draft.state.phase).includes(free))) {
    for (const [actor, own] of acts) attemptFree(draft, actor, own, kind);
  }
  return acts;
}

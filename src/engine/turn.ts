import { type Act, actionPointsOf, attempt, attemptFree, costOf, ofKind, tooCostly, understandAll } from "./acting.js";
import { Chance } from "./chance.js";
import { Decision, type Decisions, MAX_ACTIONS } from "./decision.js";
import { Draft, sceneFor, type Transition } from "./draft.js";
import { type ActionKind, FREE_KINDS, NIGHT_PHASES } from "./mechanic.js";
import type { Rules } from "./rules.js";
import { ACTIVE, type ActorId, activeActors, type GameState, type Outcome, STATE_FORMAT } from "./state.js";

const REPLY_KINDS: ActionKind[] = ["answer", "whisper"];

/** The kinds of action that count in the round that the game is waiting for. */
export function kindsAllowed(phase: GameState["phase"]): ActionKind[] {
  return phase === "reply" ? REPLY_KINDS : ["work", ...FREE_KINDS];
}

/** Turn 0: the world is made and the cast arrives. */
export function createGame(rules: Rules, seed: number, names: Record<ActorId, string>): Transition {
  const draft = new Draft(rules, {
    format: STATE_FORMAT,
    turn: 0,
    phase: "begin",
    chance: Chance.from(seed).save(),
    eventCount: 0,
    order: [],
    status: Object.fromEntries(Object.keys(names).map((actor) => [actor, ACTIVE])),
    names,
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
  const draft = draftAt("begin", rules, { ...state, turn: state.turn + 1, order });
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
  draft.state.phase = "begin";

  if (activeActors(draft.state).length === 0 || standings(draft)?.final) conclude(draft, "exhausted");
  else if (draft.state.turn >= rules.limits.turns) conclude(draft, "turn-limit");
  return draft.finish();
}

/** Ends the game. A result that has already been won stands, whatever ended it. */
export function conclude(draft: Draft, outcome: Outcome): void {
  const won = standings(draft);
  draft.state.result = {
    outcome: won?.outcome ?? outcome,
    winners: won?.winners ?? [],
    scores: { ...Object.fromEntries(draft.state.order.toSorted().map((actor) => [actor, 0])), ...won?.scores },
  };
  draft.state.phase = "over";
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

/** One tick per action point. An action lands on its last tick, and a refused one costs nothing. */
function work(draft: Draft): void {
  const { rules, state } = draft;
  const workers = activeActors(state).map((actor) => ({
    actor,
    queue: understandAll(draft, actor, state.plans[actor] ?? []),
    points: actionPointsOf(rules, state, actor),
    spent: 0,
  }));
  const lastTick = Math.max(0, ...workers.map(({ points }) => points));
  for (let tick = 0; tick <= lastTick; tick++) {
    for (const worker of workers) {
      for (let act = worker.queue[0]; act; act = worker.queue[0]) {
        const cost = costOf(rules, act);
        const shortfall = tooCostly(cost, worker.points - worker.spent);
        if (!shortfall && worker.spent + cost > tick) break;
        worker.queue.shift();
        if (shortfall) draft.refuse(worker.actor, act.action.type, shortfall);
        else if (attempt(draft, worker.actor, act)) worker.spent += cost;
      }
    }
  }
}

import { intersection } from "es-toolkit";
import { clone } from "../common/clone.js";
import { Chance } from "./chance.js";
import { EVERYONE, type EventKind, type GameEvent, type Namer, Refused, type Witnesses } from "./events.js";
import type { Mechanic, Phase, Scene, Slice, Step } from "./mechanic.js";
import type { Rules } from "./rules.js";
import { type ActorId, activeActors, type GameState, rosterOf } from "./state.js";

export interface Transition {
  state: GameState;
  events: GameEvent[];
}

/** Ids come from models and players, so one must never find `constructor` and the like. */
function own(record: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function namerOf(names: Record<ActorId, string>): Namer {
  return (actor) => own(names, actor) ?? actor;
}

function hearersOf(rules: Rules, state: GameState, speaker: ActorId): Witnesses {
  const circles = rules.mechanics
    .map((mechanic) => mechanic.hearers?.(sceneFor(rules, state, mechanic), speaker))
    .filter((circle) => circle !== undefined);
  return circles.length > 0 ? [speaker, ...circles.reduce((left, circle) => intersection(left, circle))] : EVERYONE;
}

export function sceneFor(rules: Rules, state: GameState, mechanic: Mechanic): Scene {
  return {
    turn: state.turn,
    limits: rules.limits,
    settings: (slice) => rules.settings(slice),
    has: (slice) => rules.has(slice),
    text: (key) => own(state.texts, key) ?? "",
    isDayOver: () => state.phase === "floor" || state.phase === "begin",
    actors: () => activeActors(state),
    roster: () => rosterOf(state),
    statusOf: (actor) => own(state.status, actor),
    name: namerOf(state.names),
    yieldOf: (actor, item, usual) =>
      rules.mechanics.reduce(
        (amount, other) => other.yields?.(sceneFor(rules, state, other), actor, item, amount) ?? amount,
        usual,
      ),
    hearersOf: (speaker) => hearersOf(rules, state, speaker),
    state<State>({ id }: Slice<unknown, State>): State {
      if (id !== mechanic.id && !mechanic.requires.includes(id)) {
        throw new Error(`"${mechanic.id}" reads the state of "${id}" without requiring it.`);
      }
      return state.slices[id] as State;
    },
  };
}

/** A private copy of the state that one step works on, which is what keeps the steps pure. */
export class Draft {
  readonly state: GameState;
  readonly events: GameEvent[] = [];
  readonly chance: Chance;
  readonly #steps = new Map<Mechanic, Step>();
  #cause: number[] = [];

  constructor(
    readonly rules: Rules,
    state: GameState,
  ) {
    const slices = { ...state.slices };
    for (const { id, copy = clone } of rules.mechanics) if (id in slices) slices[id] = copy(slices[id]);
    this.state = { ...clone({ ...state, slices: {} }), slices };
    this.chance = new Chance(state.chance);
  }

  stepFor(mechanic: Mechanic): Step {
    const known = this.#steps.get(mechanic);
    if (known) return known;
    const step = Object.assign(sceneFor(this.rules, this.state, mechanic), {
      chance: this.chance,
      emit: this.emit.bind(this),
      isFresh: (event: number) => event > this.state.eventCount - this.events.length && event <= this.state.eventCount,
      keepText: this.keepText.bind(this),
      refuse: this.refuse.bind(this),
      retire: this.retire.bind(this),
    });
    this.#steps.set(mechanic, step);
    return step;
  }

  each<T>(visit: (mechanic: Mechanic, step: Step) => T): T[] {
    return this.rules.mechanics.map((mechanic) => visit(mechanic, this.stepFor(mechanic)));
  }

  run(phase: Phase): void {
    this.each((mechanic, step) => mechanic.phases?.[phase]?.(step));
  }

  emit<Data>(kind: EventKind<Data>, data: Data, witnesses: Witnesses, causes: number[] = []): number {
    const id = ++this.state.eventCount;
    // Cloned, so that later changes to the state cannot rewrite what happened.
    const event: GameEvent = clone({
      id,
      turn: this.state.turn,
      type: kind.type,
      ...data,
      witnesses: Array.isArray(witnesses)
        ? this.rules.noticing(kind, data as object, [...new Set(witnesses)])
        : witnesses,
      causes: [...new Set([...this.#cause, ...causes])],
    });
    this.events.push(event);
    this.causedBy(id, () => this.each((mechanic, step) => mechanic.onEvent?.(step, event)));
    return id;
  }

  causedBy(event: number, work: () => void): void {
    const outer = this.#cause;
    this.#cause = [event];
    work();
    this.#cause = outer;
  }

  keepText(key: string, text: string): void {
    if (text) this.state.texts[key] = text;
    else delete this.state.texts[key];
  }

  refuse(actor: ActorId, action: string, reason: string): void {
    this.emit(Refused, { actor, action, reason }, [actor]);
  }

  retire(actor: ActorId, status: string): void {
    this.state.status = { ...this.state.status, [actor]: status };
    this.each((mechanic, step) => mechanic.onExit?.(step, actor));
  }

  finish(): Transition {
    this.state.chance = this.chance.save();
    return { state: this.state, events: this.events };
  }
}

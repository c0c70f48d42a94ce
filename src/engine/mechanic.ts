import type { z } from "zod";
import type { Chance } from "./chance.js";
import type { Intent } from "./decision.js";
import type { EventKind, GameEvent, Namer, Witnesses } from "./events.js";
import type { Tile } from "./grid.js";
import type { ActorId, Result } from "./state.js";

/** The typed key to a mechanic's settings, its part of the state and its part of a view. */
export interface Slice<Settings = unknown, State = unknown, Seen = unknown> {
  id: string;
  settings: z.ZodType<Settings>;
  state: z.ZodType<State>;
  /** Never set: it only carries the type. */
  seen?: Seen;
}

export interface Limits {
  turns: number;
  actionPoints: number;
  moves: number;
  whispers: number;
  claims: number;
  joinUntil: number;
  capacity: number;
}

export interface Setup {
  limits: Limits;
  settings<Settings>(slice: Slice<Settings>): Settings;
  /** Whether this world lists the mechanic. */
  has(slice: Pick<Slice, "id">): boolean;
}

/** The game as a mechanic may read it. */
export interface Scene extends Setup {
  turn: number;
  /** Whether this turn's work and night have been played. */
  isDayOver(): boolean;
  /** Those still playing, in this turn's order. */
  actors(): ActorId[];
  /** The same, not copied. It is one list until someone comes or goes, so what follows from it can be kept. */
  roster(): readonly ActorId[];
  statusOf(actor: ActorId): string | undefined;
  name: Namer;
  /** Free text that was kept for display. No rule may branch on it. */
  text(key: string): string;
  state<State>(slice: Slice<unknown, State>): State;
  /** What the actor gets of an item that they gather or make, once every mechanic has had its say. */
  yieldOf(actor: ActorId, item: string, usual: number): number;
  /** Everyone, unless a mechanic narrows it. */
  hearersOf(speaker: ActorId): Witnesses;
}

/** The game as a mechanic may change it, during one step. */
export interface Step extends Scene {
  chance: Chance;
  /** An event emitted while another is being handled is caused by it, with no need to say so. Returns its id. */
  emit<Data>(kind: EventKind<Data>, data: NoInfer<Data>, witnesses: Witnesses, causes?: number[]): number;
  /** Whether the event belongs to this very step, so that no decision now being played was made knowing of it. */
  isFresh(event: number): boolean;
  /** Keeps free text outside the state's hash. Empty text forgets it. */
  keepText(key: string, text: string): void;
  refuse(actor: ActorId, action: string, reason: string): void;
  retire(actor: ActorId, status: string): void;
}

/** Why something cannot be done, in words for the one who tried. */
export type Obstacle = string | undefined;

/**
 * Work costs action points and lands in `resolve`. The other kinds are free and land at once, in this order.
 * Claims come first, so that they are judged on the very state that their speakers saw.
 */
export const FREE_KINDS = ["claim", "answer", "move", "whisper"] as const;
export type ActionKind = "work" | (typeof FREE_KINDS)[number];

export interface Action<Args = unknown> {
  type: string;
  kind: ActionKind;
  args: z.ZodObject & z.ZodType<Args>;
  /** Other verbs that people use for it. */
  synonyms?: string[];
  /** As a player would type it. */
  example: string;
  /** For /help: the rule in full. */
  rule(setup: Setup): string;
  cost?(setup: Setup, args: Args): number;
  /** Labels by which other mechanics can forbid it without knowing it. */
  tags?(setup: Setup, args: Args): string[];
  /** May rest only on what the actor knows and controls: a player is shown it before the turn is played. */
  check?(scene: Scene, actor: ActorId, args: Args): Obstacle;
  /** Whether it would change nothing, and is passed over without a word. Rests on what the actor knows. */
  needless?(scene: Scene, actor: ActorId, args: Args): boolean;
  /** A consequence that a player may not have meant. Rests on what the actor knows. */
  caution?(scene: Scene, actor: ActorId, args: Args): string | undefined;
  /** Whether the result hangs on chance or on something unseen, so that what follows cannot be checked ahead. */
  uncertain?(scene: Scene, actor: ActorId, args: Args): boolean;
  /** Stands in for `apply` in a rehearsal, where doing it for real would show the actor something new. */
  imagine?(step: Step, actor: ActorId, args: Args): void;
  /** Returns an obstacle, before changing anything, when what others did has thwarted it. */
  apply(step: Step, actor: ActorId, args: Args): Obstacle;
}

/** Something that the host can do. */
export interface Power<Args = unknown> {
  type: string;
  args: z.ZodType<Args>;
  check?(scene: Scene, args: Args): Obstacle;
  apply(step: Step, args: Args): void;
}

export const NIGHT_PHASES = ["exchange", "evening", "weather", "night", "midnight"] as const;
/** `fireside` runs after the night, and again whenever the floor falls empty, unless the game is ending. */
export type Phase = "dawn" | (typeof NIGHT_PHASES)[number] | "fireside" | "end";

/** One actor's turn to speak while the others listen. */
export interface Floor {
  actor: ActorId;
  /** The id of the mechanic that gives the floor. */
  occasion: string;
  to?: ActorId;
  /** What the speaker is asked to do, for prompts and players alike. */
  ask: string;
}

export interface Mark {
  at: Tile;
  label: string;
  /** Set when the mark is a person. */
  actor?: ActorId;
  icon?: string;
  /** Set when the mark is a raft. `stages` run from 0 to 1: first its materials, then each seat. */
  raft?: { owners: ActorId[]; stages: number[]; progress: string };
}

/** A mechanic's share of what spectators are shown. */
export interface Overview {
  notes?: string[];
  byActor?: Record<ActorId, string>;
  marks?: Mark[];
  /** One terrain symbol a tile, row by row. */
  tiles?: string;
  /** `due` is the turn of the next storm warned of, truly or not. `struck` lasts for a turn after a real one. */
  weather?: { due?: number; struck: boolean };
  climate?: "winter" | "rain";
}

export interface Words {
  say: string;
  thought: string;
  expect: string;
}

/** A whole errand or deal, such as a small model or a player with a phone picks from a short list. */
export interface Choice {
  intent: Intent;
  /** What it is for, in a few words. */
  why?: string;
}

/** How a game came out, for its last post. */
export interface Verdict {
  lines: string[];
  /** What each actor made of the game, such as "$84, 12 orders". */
  byActor: Record<ActorId, string>;
}

/** What a mechanic needs to put its part of a view into words. */
export interface Reader extends Setup {
  me: ActorId;
  turn: number;
  name: Namer;
  /** Another mechanic's part of the same view. */
  seen<Seen>(slice: Slice<unknown, unknown, Seen>): Seen;
}

export interface Mechanic<Settings = unknown, State = unknown, Seen = unknown> extends Slice<Settings, State, Seen> {
  requires: string[];
  events: EventKind[];
  /** Says that its `judge` sets nobody against another: all win together, or nobody does. Any other makes rivals. */
  unrivalled?: true;
  /** What a sealed game with no rivals shows beyond what everyone witnessed. It may give away no tile or recipe. */
  candid?: { events?: EventKind[]; notes?: true };
  actions?: Action[];
  powers?: Power[];
  phases?: Partial<Record<Phase, (step: Step) => void>>;
  /** Names a setting that does not fit those of the mechanics it requires. */
  checkSettings?(setup: Setup): Obstacle;
  /** What a model must always know, actions included, in few words. What matters only at times belongs in `brief`. */
  gist?(setup: Setup): string;
  /** For /help: the rules in full that belong to no one action. */
  rules?(setup: Setup): string;
  setup(step: Step): State;
  /** In place of a deep copy for each step, for a state with many parts that are replaced but never changed. */
  copy?(state: State): State;
  onArrive?(step: Step, actor: ActorId): void;
  onExit?(step: Step, actor: ActorId): void;
  onWords?(step: Step, actor: ActorId, words: Words): void;
  onEvent?(step: Step, event: GameEvent): void;
  /** The actor has planned work of their own for this turn. */
  onWork?(step: Step, actor: ActorId): void;
  /** What the actor does next once their planned work is done. `thwarted` says that the last such step failed. */
  errand?(step: Step, actor: ActorId, thwarted: boolean): Intent | undefined;
  /** Whether the event lets someone in on what they could not have known, so that a rehearsal must stop there. */
  reveals?(event: GameEvent): boolean;
  forbids?(scene: Scene, actor: ActorId, tags: string[]): Obstacle;
  actionPoints?(scene: Scene, actor: ActorId, points: number): number;
  /** Changes what the actor gets of an item. Each mechanic is given the amount that those before it left. */
  yields?(scene: Scene, actor: ActorId, item: string, amount: number): number;
  /** Whether one of those who were there misses an event. What everyone witnesses is never missed. */
  overlooks?(setup: Setup, kind: Pick<EventKind, "prominence">, event: object, witness: ActorId): boolean;
  /** The only ones who can hear this speaker. */
  hearers?(scene: Scene, speaker: ActorId): ActorId[] | undefined;
  awaitsAnswer?(scene: Scene, actor: ActorId): boolean;
  /** Who speaks next, after the night. Of several mechanics, the one listed last goes first. */
  floor?(scene: Scene): Omit<Floor, "occasion"> | undefined;
  /** The speaker has had their say, which may be nothing. */
  yieldFloor?(step: Step, actor: ActorId, words: Words): void;
  /** Takes in what an earlier game left. */
  inherit?(step: Step, legacy: unknown): void;
  /** The standings so far, once there are any, and whether they end the game. */
  judge?(scene: Scene): (Result & { final: boolean }) | undefined;
  /** For the mechanic that decides the game, also when it ends with nothing decided. */
  verdict?(scene: Scene, result: Result): Verdict;
  /** One actor's work of a turn, as a plural verb and what follows it, such as `["haul", " ore"]`. */
  dayOf?(setup: Setup, events: GameEvent[]): [verb: string, rest: string] | undefined;
  /** An allow-list: only what this actor has seen or been told. */
  view?(scene: Scene, actor: ActorId): Seen;
  /** The view in words, for prompts and players alike. */
  brief?(seen: Seen, reader: Reader): string[];
  /** Actions that make sense now, for prompts and autocomplete. */
  suggest?(seen: Seen, reader: Reader): Intent[];
  /** The few things most worth doing now, best first. Each must be legal. */
  choices?(seen: Seen, reader: Reader): Choice[];
  /** The turn on which the reader set going what `errand` now does for them. */
  busySince?(seen: Seen, reader: Reader): number | undefined;
  /** Whether something in view calls for a decision, even from one who is busy. */
  presses?(seen: Seen, reader: Reader): boolean;
  /** With `open` false, only what every actor knows. */
  overview?(scene: Scene, open: boolean): Overview;
}

export function defineMechanic<Settings, State, Seen>(mechanic: Mechanic<Settings, State, Seen>): Mechanic {
  return mechanic;
}

export function defineAction<Args>(action: Action<Args>): Action {
  return action;
}

export function definePower<Args>(power: Power<Args>): Power {
  return power;
}

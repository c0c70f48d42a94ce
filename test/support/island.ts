import { mapValues, toMerged } from "es-toolkit";
import type { Bundle, Decisions, Intent } from "../../src/engine/decision.js";
import { Draft, namerOf, type Transition } from "../../src/engine/draft.js";
import { type GameEvent, Refused, witnessed } from "../../src/engine/events.js";
import type { Tile } from "../../src/engine/grid.js";
import { type Intervention, intervene } from "../../src/engine/intervene.js";
import type { Limits, Slice } from "../../src/engine/mechanic.js";
import { rehearse } from "../../src/engine/rehearse.js";
import type { Rules } from "../../src/engine/rules.js";
import type { GameState } from "../../src/engine/state.js";
import { begin, createGame, floorOf, propose, resolve, speak } from "../../src/engine/turn.js";
import { briefing, seen, viewFor } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Cache } from "../../src/mechanics/cache.js";
import type { Fact, Wrong } from "../../src/mechanics/claims/fact.js";
import { Judged } from "../../src/mechanics/claims/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import type { Pledge } from "../../src/mechanics/promises/pledge.js";
import { raft as raftMechanic } from "../../src/mechanics/raft/index.js";
import { type Raft, Rafts, setOwners } from "../../src/mechanics/raft/slice.js";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import { Survival } from "../../src/mechanics/survival.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf } from "../../src/worlds/world.js";

export const ISLAND = loadNamedWorld("island");

/** All that a raft needs before building can start. */
export const STOCKED: Bundle = { wood: 10, vine: 5 };

/** Beaches at D1, A4 and G7, caves at C2 and E6 (the cache), the wreck at D4 and a wall of rock from C3 to C5. */
const MAP = [
  // A to G
  "T.._..%",
  "T.n...%",
  "..^.o..",
  "_.^X..~",
  "..^....",
  "T...n..",
  "......_",
].join("");

export const go = (target: string): Intent => ({ type: "go", target });
export const gather = (item: string): Intent => ({ type: "gather", item });
export const take = (item?: string): Intent => ({ type: "take", item });
export const drop = (items: Bundle): Intent => ({ type: "drop", give: items });
export const deposit = (items?: Bundle): Intent => ({ type: "deposit", give: items });
export const build = (target?: string): Intent => ({ type: "build", target });
export const launch = (...aboard: string[]): Intent => ({ type: "launch", aboard });
export const steal = (target: string, item: string): Intent => ({ type: "steal", target, item });
export const whisper = (target: string, text: string): Intent => ({ type: "whisper", target, text });
export const offer = (target: string, give: Bundle, want: Bundle): Intent => ({ type: "offer", target, give, want });
export const counter = (give: Bundle, want: Bundle): Intent => ({ type: "counter", give, want });
export const give = (target: string, items: Bundle): Intent => ({ type: "give", target, give: items });
export const secretly = (intent: Intent): Intent => ({ ...intent, secret: true });
export const accept = (target?: string): Intent => ({ type: "accept", target });
export const decline = (target?: string): Intent => ({ type: "decline", target });
export const invite = (target: string, name?: string): Intent => ({ type: "invite", target, name });
export const leave = (): Intent => ({ type: "leave" });
export const seats = (...aboard: string[]): Intent => ({ type: "seats", aboard });
export const huddle = (text: string): Intent => ({ type: "huddle", text });
export const expel = (target: string): Intent => ({ type: "expel", target });
export const sabotage = (target: string): Intent => ({ type: "sabotage", target });
export const ask = (text: string): Intent => ({ type: "ask", text });
export const abscond = (): Intent => ({ type: "abscond" });
export const accuse = (target: string, deed: Wrong): Intent => ({ type: "accuse", target, deed });
/** Said aloud, unless it has a target. */
export const claim = (fact: Fact, target?: string): Intent => ({ type: "claim", fact, target });
export const gossip = (fact: Fact, via?: string, target?: string): Intent => ({ type: "gossip", fact, via, target });

/** `via` is the castaway who holds the stake. */
export function promise(target: string, pledge: Pledge, stake?: Bundle, via?: string): Intent {
  return { type: "promise", target, promise: pledge, stake, via };
}
export const escrow = (target: string, stake: Bundle, via?: string): Intent => ({ type: "escrow", target, stake, via });

export const cacheAt = (at: Tile): Fact => ({ about: "cache", at, not: false });
export const placeAt = (terrain: string, at: Tile): Fact => ({ about: "place", at, terrain, not: false });
export const packHas = (who: string, count: number, item: string): Fact => ({ about: "pack", who, item, count });
export const raftHas = (who: string, count: number, item: string): Fact => ({ about: "raft", who, item, count });
export const stormOn = (turn: number): Fact => ({ about: "storm", turn, not: false });
export const guiltyOf = (who: string, wrong: Wrong): Fact => ({ about: "deed", who, wrong, not: false });
export const not = (fact: Fact): Fact => ("not" in fact ? { ...fact, not: !fact.not } : { ...fact, count: 0 });

/** A mechanic's part of a state, live: changing it changes the state. */
export function stateOf<State>(state: GameState, slice: Slice<unknown, State>): State {
  return state.slices[slice.id] as State;
}

type RaftSketch = Pick<Raft, "at" | "owners"> & Partial<Raft>;

/** The state with these rafts on it, stocked unless they say otherwise. Those who share one are allies. */
export function withRafts(rules: Rules, state: GameState, rafts: RaftSketch[]): GameState {
  const draft = new Draft(rules, state);
  const step = draft.stepFor(raftMechanic);
  for (const sketch of rafts) {
    const raft = { materials: STOCKED, work: 0, shares: {}, event: 1, ...structuredClone(sketch) };
    step.state(Rafts).rafts.push(raft);
    setOwners(step, raft, sketch.owners);
    const pacts = step.state(Alliances);
    if (sketch.owners.length > 1)
      pacts.alliances.push({ id: ++pacts.founded, members: [...sketch.owners], joined: {}, order: [], motions: [] });
  }
  return draft.finish().state;
}

interface Start {
  at?: Tile;
  pack?: Bundle;
  stamina?: number;
}

interface Scenery {
  seed?: number;
  rafts?: RaftSketch[];
  limits?: Partial<Limits>;
  mechanics?: Record<string, Record<string, unknown>>;
}

/** By actor: their actions, or a whole decision. */
type Round = Record<string, Intent[] | Decisions[string]>;

/** A real game, always waiting for plans unless a test stops halfway through a turn. */
export class Island {
  /** What has happened since the last turn or intervention started. */
  events: GameEvent[] = [];

  constructor(
    readonly rules: Rules,
    public state: GameState,
  ) {}

  /** Plays this turn and opens the next. Whoever is given the floor stays silent. */
  turn(plans: Round = {}, replies: Round = {}): void {
    this.plan(plans);
    this.reply(replies);
    while (this.floor) this.speak();
  }

  plan(plans: Round): void {
    this.events = [];
    this.#record(propose(this.rules, this.state, decisionsIn(plans)));
  }

  /** Plays the rest of the turn, and stops if someone has the floor. */
  reply(replies: Round = {}): void {
    this.#record(resolve(this.rules, this.state, decisionsIn(replies)));
    this.#openNextTurn();
  }

  get floor() {
    return this.state.phase === "floor" ? floorOf(this.rules, this.state) : undefined;
  }

  /** One line from whoever has the floor. */
  speak(decision: Round[string] = []): void {
    this.#record(speak(this.rules, this.state, decisionsIn({ [this.floor?.actor ?? ""]: decision })));
    this.#openNextTurn();
  }

  #openNextTurn(): void {
    if (this.state.phase === "begin") this.#record(begin(this.rules, this.state));
  }

  wait(turns: number): void {
    for (let turn = 0; turn < turns; turn++) this.turn();
  }

  intervene(intervention: Intervention): void {
    this.events = [];
    this.#record(intervene(this.rules, this.state, intervention));
  }

  host(power: Intent): void {
    this.intervene({ kind: "power", power });
  }

  happened(type: string): GameEvent[] {
    return this.events.filter((event) => event.type === type);
  }

  /** The verdicts on the latest claims. Something made up that proved false is a "deceit". */
  get verdicts(): string[] {
    return this.events
      .filter(Judged.is)
      .map(({ verdict, deceit }) => (deceit && verdict !== "lie" ? "deceit" : verdict));
  }

  /** How the latest promises ended: "kept", "broken" or "void". */
  get endings(): string[] {
    return this.events.flatMap(({ type }) => /^promise_(.*)/.exec(type)?.[1] ?? []);
  }

  get rafts(): Raft[] {
    return stateOf(this.state, Rafts).rafts;
  }

  get ground(): Record<Tile, Bundle> {
    return stateOf(this.state, Packs).ground;
  }

  #record({ state, events }: Transition): void {
    this.state = state;
    this.events.push(...events);
  }
}

function decisionsIn(round: Round): Decisions {
  return mapValues(round, (entry) => (Array.isArray(entry) ? { actions: entry } : entry));
}

/** One castaway, as they know themselves. */
export class Castaway {
  constructor(
    readonly island: Island,
    readonly id: string,
  ) {}

  get view() {
    return viewFor(this.island.rules, this.island.state, this.id);
  }

  sees<Seen>(slice: Slice<unknown, unknown, Seen>): Seen {
    return seen(this.view, slice);
  }

  get at() {
    return this.sees(Land).at;
  }

  get pack() {
    return this.sees(Packs).pack;
  }

  get stamina() {
    return this.sees(Survival).stamina;
  }

  get status() {
    return this.island.state.status[this.id];
  }

  /** Their own score for each other castaway. */
  get opinions() {
    return mapValues(this.sees(Reputation).opinions, ({ score }) => score);
  }

  get briefing() {
    return briefing(this.island.rules, this.view).join("\n");
  }

  /** The latest events that they witnessed, in words. */
  get heard() {
    const { rules, state, events } = this.island;
    return events.filter((event) => witnessed(event, this.id)).map((event) => rules.tell(event, namerOf(state.names)));
  }

  /** The reasons for their latest refusals, one a line. */
  get refusals() {
    const refused = this.island.events.filter(Refused.is).filter(({ actor }) => actor === this.id);
    return refused.map(({ reason }) => reason).join("\n");
  }

  rehearses(...intents: Intent[]) {
    return rehearse(this.island.rules, this.island.state, this.id, intents);
  }
}

/**
 * Turn 1 on the map above, under the four-player rules but with calm weather, a raft of 10 wood and 5 vine, and no
 * dealing before meeting. Castaways start at the wreck with empty packs, and act on turn 1 in the order given.
 */
export function anIsland<Name extends string>(cast: Record<Name, Start>, scenery: Scenery = {}) {
  const world = castWorld(ISLAND, { agents: 4 });
  const calm = {
    ...toMerged(world.mechanics, { land: { mustMeet: true }, raft: { materials: { wood: 10, vine: 5 } } }),
    weather: { ...world.mechanics.weather, windows: [] },
  };
  const rules = rulesOf({
    ...world,
    limits: { ...world.limits, ...scenery.limits },
    mechanics: toMerged(calm, scenery.mechanics ?? {}),
  });
  const ids = Object.keys(cast);
  const { state } = createGame(rules, scenery.seed ?? 1, Object.fromEntries(ids.map((id) => [id, id])));

  // Opening a turn moves the first in the order to the back.
  state.order = [...ids.slice(-1), ...ids.slice(0, -1)];
  stateOf(state, Land).tiles = MAP;
  stateOf(state, Cache).at = "E6";
  for (const [id, { at = "D4", pack = {}, stamina = 10 }] of Object.entries<Start>(cast)) {
    stateOf(state, Land).walkers[id] = {
      at,
      map: MAP.replace(/[^_nX]/g, "?"),
      latecomer: false,
      sightings: {},
      places: {},
      marks: {},
    };
    stateOf(state, Packs).packs[id] = pack;
    stateOf(state, Survival)[id] = { stamina, nightsAtZero: 0 };
  }
  const island = new Island(rules, begin(rules, withRafts(rules, state, scenery.rafts ?? [])).state);
  return { island, ...mapValues(cast, (_, id) => new Castaway(island, id)) };
}

import { UserError } from "../../common/errors.js";
import { allOf, echo } from "../../common/text.js";
import type { Decision, Decisions } from "../../engine/decision.js";
import { ACTIVE, type ActorId, hashState } from "../../engine/state.js";
import { scriptedDecision } from "../../minds/policies/index.js";
import { knowledgeOf } from "../../minds/tools/knowledge.js";
import { useTool } from "../../minds/tools/toolbox.js";
import type { Tool } from "../../models/tool.js";
import type { Persona } from "../../worlds/world.js";
import type { Match } from "../match.js";
import { readMove } from "./moves.js";
import { observe } from "./observe.js";
import type { Mind, Observation, Timestep } from "./types.js";

export interface Seating {
  driven: readonly ActorId[];
  minds: Map<ActorId, Mind>;
  tools: Tool[];
}

/** One game, as the caller who drives some of its seats sees it. */
export class Episode {
  /** How many events there were at each seat's last observation. */
  #told = new Map<ActorId, number>();

  constructor(
    readonly match: Match,
    private readonly seating: Seating,
  ) {}

  /** Only driven seats are named, since who else has an offer to answer is a secret. */
  get #asked(): ActorId[] {
    return this.seating.driven.filter((actor) => this.match.asked.includes(actor));
  }

  async runOn(): Promise<Timestep> {
    while (!this.match.state.result && this.#asked.length === 0) await this.#playRound({});
    return this.#timestep();
  }

  /** A mind or a mechanic may throw many rounds later, and then the whole step is taken back. */
  async step(moves: [ActorId, unknown][]): Promise<Timestep> {
    const decisions = this.#read(moves);
    const [goBack, told] = [this.match.bookmark(), new Map(this.#told)];
    try {
      await this.#playRound(decisions);
      return await this.runOn();
    } catch (error) {
      goBack();
      this.#told = told;
      throw error;
    }
  }

  #read(moves: [ActorId, unknown][]): Decisions {
    const { rules, state } = this.match;
    if (state.result) throw new UserError("The game is over. Call reset to start another.");
    const asked = this.#asked;
    const [stray] = moves.find(([actor]) => !asked.includes(actor)) ?? [];
    if (stray !== undefined) throw new UserError(`${echo(stray)} is not asked now. This step is for ${allOf(asked)}.`);
    const given = new Map(moves);
    return Object.fromEntries(asked.map((actor) => [actor, readMove(rules, state, actor, given.get(actor))]));
  }

  async #playRound(decisions: Decisions): Promise<void> {
    const { world, asked } = this.match;
    const others = world.cast.filter(({ name }) => asked.includes(name) && !this.seating.driven.includes(name));
    // All must have finished before a failure takes the step back.
    const answers = await Promise.allSettled(others.map(async (one) => [one.name, await this.#think(one)] as const));
    const entries = answers.map((answer) => {
      if (answer.status === "rejected") throw answer.reason;
      return answer.value;
    });
    this.match.step({ ...decisions, ...Object.fromEntries(entries) });
  }

  async #think(persona: Persona): Promise<Decision> {
    const { rules, state, seed } = this.match;
    const perception = this.match.perceive(persona.name);
    const scripted = (): Decision => scriptedDecision(perception, persona, seed);
    const mind = this.seating.minds.get(persona.name);
    if (!mind) return scripted();
    const move = await mind(this.#observe(persona.name), {
      callTool: (name, args) => useTool(this.seating.tools, name, args, knowledgeOf(perception)),
      scripted: () => structuredClone(scripted()),
    });
    return readMove(rules, state, persona.name, move);
  }

  #observe(actor: ActorId): Observation {
    const observation = observe(this.match, actor, this.#told.get(actor) ?? 0);
    this.#told.set(actor, this.match.events.length);
    return observation;
  }

  #timestep(): Timestep {
    const { state, seed } = this.match;
    const { result, status, turn } = state;
    const { driven } = this.seating;
    const each = <T>(actors: readonly ActorId[], value: (actor: ActorId) => T): Record<ActorId, T> =>
      Object.fromEntries(actors.map((actor) => [actor, value(actor)]));
    const isCutShort = (actor: ActorId): boolean => result?.outcome === "turn-limit" && status[actor] === ACTIVE;
    return {
      seed,
      turn,
      asked: this.#asked,
      observations: each(result ? driven : this.#asked, (actor) => this.#observe(actor)),
      // A running score can hang on what others hide, such as a tribe's hoard.
      rewards: each(driven, (actor) => result?.scores[actor] ?? 0),
      terminated: each(driven, (actor) => result !== null && !isCutShort(actor)),
      truncated: each(driven, isCutShort),
      result: result && { ...structuredClone(result), stateHash: hashState(state) },
    };
  }
}

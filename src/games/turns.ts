import type { Decisions } from "../engine/decision.js";
import { activeActors, type GameState } from "../engine/state.js";
import { awaitingAnswer, floorOf } from "../engine/turn.js";
import { decide } from "../minds/decide.js";
import { OWN_LINES, perceive, RECENT_TURNS } from "../minds/mind.js";
import { autopilot } from "../minds/scripted/autopilot.js";
import type { Meter, Models } from "../models/client.js";
import { ModelFault } from "../models/faults.js";
import type { SavedDecision } from "../store/decisions.js";
import { PLAYER } from "../story/stage.js";
import { newsFlash, turnPosts } from "../story/turn.js";
import { replaceWithdrawnModels } from "./casting.js";
import type { Desk } from "./desk.js";
import { footer } from "./footer.js";
import { type Game, play, playersOf } from "./game.js";
import { awaited, dueAt } from "./timing.js";

const SILENT_TURNS_ALLOWED = 3;

class OutOfCalls extends Error {}

/** The name under which the decisions that the game now waits for are saved. */
const roundOf = ({ phase, lines }: GameState): string => (phase === "floor" ? `floor ${lines}` : phase);

function inRound(saved: SavedDecision[], phase: string): Decisions {
  return Object.fromEntries(
    saved.filter((entry) => entry.phase === phase).map(({ actor, decision }) => [actor, decision]),
  );
}

/** Plays turns. Minds think between the commits, so people can act on a game while its models are busy. */
export class Turns {
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(
    private readonly desk: Desk,
    private readonly models: Models,
    readonly modelsOnOffer: string[],
    readonly callLimit: number,
  ) {}

  /** Plays the open turn, or what a restart left of it. When `forced`, neither a pause nor a player holds it up. */
  play(id: string, forced = false): Promise<void> {
    const turn = this.#underWay.get(id) ?? this.#play(id, forced).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, turn);
    return turn;
  }

  async settled(id: string): Promise<void> {
    await Promise.allSettled([this.#underWay.get(id)]);
  }

  async #play(id: string, forced: boolean): Promise<void> {
    const mayGoOn = ({ record }: Game): boolean =>
      record.status === "running" || (forced && record.status === "paused");
    try {
      await this.desk.edit(id, (game) => replaceWithdrawnModels(this.desk, game, this.modelsOnOffer));
      for (const phase of ["plan", "reply"]) {
        const game = await this.desk.load(id);
        if (game.state.phase !== phase || !mayGoOn(game)) continue;
        await this.#think(game);
        await this.desk.edit(id, async (current) => {
          if (!mayGoOn(current)) return;
          if (phase === "reply") return this.#resolve(current);
          // Someone who joined while the models were thinking has been promised time.
          const postponed = current.record.nextTurnAt > game.record.nextTurnAt;
          if (forced || !postponed) await this.#propose(current);
        });
      }
      for (let game = await this.desk.load(id); game.state.phase === "floor" && mayGoOn(game); ) {
        await this.#think(game);
        await this.desk.edit(id, async (current) => (mayGoOn(current) ? this.#speak(current) : undefined));
        game = await this.desk.load(id);
      }
    } catch (error) {
      if (error instanceof ModelFault)
        await this.desk.halt(id, "modelSetup", `${error.message} Then restart Castaways.`);
      else if (error instanceof OutOfCalls) {
        const reason = `This game has made its ${this.callLimit} model calls. To allow more, raise CASTAWAYS_MAX_CALLS and restart Castaways.`;
        await this.desk.halt(id, "callLimit", reason);
      } else throw error;
    }
  }

  /** Asks every agent that has yet to decide in this round, and saves each answer as it comes. */
  async #think({ record, world, rules, state, minds }: Game): Promise<void> {
    const { store, log } = this.desk;
    const decided = inRound(await store.decisions.ofTurn(record.id, state.turn), roundOf(state));
    const unhurried = state.phase === "plan" ? activeActors(state) : awaitingAnswer(rules, state);
    const asked = state.phase === "floor" ? [floorOf(rules, state)?.actor] : unhurried;
    const cast = world.cast.filter(({ name }) => asked.includes(name) && !decided[name] && minds[name] !== PLAYER);
    if (cast.length === 0) return;

    const events = await store.games.events(record.id, state.turn - RECENT_TURNS);
    const results = await Promise.allSettled(
      cast.map(async (persona) => {
        const actor = persona.name;
        const agent = { world, persona, model: minds[actor] ?? "", seed: record.seed };
        const perception = perceive(
          rules,
          state,
          events,
          actor,
          await store.games.linesOf(record.id, actor, OWN_LINES),
        );
        const answer = await decide(agent, perception, this.models, this.#meter(record.id));
        if (answer.trouble) log.warn({ game: record.id }, `Turn ${state.turn}, ${actor}: ${answer.trouble.reason}`);
        await store.decisions.save(record.id, state.turn, { actor, phase: roundOf(state), ...answer });
      }),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  #meter(id: string): Meter {
    const { games } = this.desk.store;
    return {
      reserve: async () => {
        if (!(await games.reserveCall(id, this.callLimit))) throw new OutOfCalls();
      },
      record: (usage) => games.recordUsage(id, usage),
    };
  }

  async #propose(game: Game): Promise<void> {
    const { record, rules, state } = game;
    const { decisions: saved } = this.desk.store;
    const decisions = inRound(await saved.ofTurn(record.id, state.turn), "plan");
    const absent = activeActors(state).filter((actor) => !decisions[actor]);
    for (const actor of absent) {
      const decision = autopilot(perceive(rules, state, [], actor));
      await saved.save(record.id, state.turn, { actor, phase: "plan", source: "autopilot", decision });
      decisions[actor] = decision;
    }
    await this.desk.commit(game, {
      played: [play(game, state, { step: "propose", decisions })],
      characters: playersOf(game).map(({ actor, missedTurns }) => ({
        actor,
        missedTurns: absent.includes(actor) ? missedTurns + 1 : 0,
      })),
    });
  }

  async #speak(game: Game): Promise<void> {
    const { record, state } = game;
    const decisions = inRound(await this.desk.store.decisions.ofTurn(record.id, state.turn), roundOf(state));
    const spoken = play(game, state, { step: "speak", decisions });
    const begun = spoken.state.phase === "begin" ? play(game, spoken.state, { step: "begin" }) : undefined;
    await this.desk.commit(game, {
      played: begun ? [spoken, begun] : [spoken],
      posts: newsFlash({ ...game, state: spoken.state }, [...spoken.events, ...(begun?.events ?? [])]),
    });
  }

  async #resolve(game: Game): Promise<void> {
    const { record, state } = game;
    const saved = await this.desk.store.decisions.ofTurn(record.id, state.turn);
    const proposed = await this.desk.store.games.events(record.id, state.turn, ["propose"]);
    const resolved = play(game, state, { step: "resolve", decisions: inRound(saved, "reply") });
    const begun = resolved.state.phase === "begin" ? play(game, resolved.state, { step: "begin" }) : undefined;
    const after = { ...game, state: resolved.state };
    const story = { turn: state.turn, rounds: [proposed, resolved.events], footer: footer(after, saved) };

    const asked = saved.filter(({ source }) => source === "model" || source === "fallback");
    const silence = asked.every(({ trouble }) => trouble && !trouble.modelAnswered)
      ? asked[0]?.trouble?.reason
      : undefined;
    const silentTurns = silence ? record.silentTurns + 1 : 0;
    const turnOpenedAt = this.desk.now();
    await this.desk.commit(game, {
      played: begun ? [resolved, begun] : [resolved],
      posts: [...turnPosts(after, story), ...newsFlash(after, begun?.events ?? [])],
      patch: {
        silentTurns,
        turnOpenedAt,
        nextTurnAt: dueAt({ ...record, turnOpenedAt }, awaited(playersOf(after), []).length > 0),
      },
    });
    if (begun && silentTurns >= SILENT_TURNS_ALLOWED) {
      await this.desk.pause(
        await this.desk.load(record.id),
        "modelOutage",
        `No model has given a whole answer for ${silentTurns} turns. ${silence}`,
      );
    }
  }
}

import { uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { Decisions } from "../engine/decision.js";
import { type ActorId, activeActors } from "../engine/state.js";
import { awaitingAnswer } from "../engine/turn.js";
import { decide } from "../minds/decide.js";
import { perceive, RECENT_TURNS } from "../minds/mind.js";
import { autopilot } from "../minds/scripted/autopilot.js";
import type { Meter, Models } from "../models/client.js";
import { ModelFault } from "../models/faults.js";
import type { SavedDecision } from "../store/decisions.js";
import { nameOf, PLAYER } from "../story/stage.js";
import { newsFlash, turnPosts } from "../story/turn.js";
import type { Desk } from "./desk.js";
import { type Game, play, playersOf } from "./game.js";
import { awaited, dueAt, isAway } from "./timing.js";

const SILENT_TURNS_ALLOWED = 3;

class OutOfCalls extends Error {}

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
    readonly callLimit: number,
  ) {}

  /** Plays the open turn, or what a restart left of it. With `evenIfPaused`, a pause does not hold it up. */
  play(id: string, evenIfPaused = false): Promise<void> {
    const turn = this.#underWay.get(id) ?? this.#play(id, evenIfPaused).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, turn);
    return turn;
  }

  async settled(id: string): Promise<void> {
    await Promise.allSettled([this.#underWay.get(id)]);
  }

  async #play(id: string, evenIfPaused: boolean): Promise<void> {
    const mayGoOn = ({ record }: Game): boolean =>
      record.status === "running" || (evenIfPaused && record.status === "paused");
    try {
      for (const phase of ["plan", "reply"]) {
        const game = await this.desk.load(id);
        if (game.state.phase !== phase || !mayGoOn(game)) continue;
        await this.#think(game);
        await this.desk.edit(id, async (current) => {
          if (mayGoOn(current)) await (phase === "plan" ? this.#propose(current) : this.#resolve(current));
        });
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
    const decided = inRound(await store.decisions.ofTurn(record.id, state.turn), state.phase);
    const asked = state.phase === "plan" ? activeActors(state) : awaitingAnswer(rules, state);
    const cast = world.cast.filter(({ name }) => asked.includes(name) && !decided[name] && minds[name] !== PLAYER);
    if (cast.length === 0) return;

    const events = await store.games.events(record.id, state.turn - RECENT_TURNS);
    const results = await Promise.allSettled(
      cast.map(async (persona) => {
        const actor = persona.name;
        const agent = { world, persona, model: minds[actor] ?? "", seed: record.seed };
        const answer = await decide(agent, perceive(rules, state, events, actor), this.models, this.#meter(record.id));
        if (answer.trouble) log.warn({ game: record.id }, `Turn ${state.turn}, ${actor}: ${answer.trouble.reason}`);
        await store.decisions.save(record.id, state.turn, { actor, phase: state.phase, ...answer });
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

  async #resolve(game: Game): Promise<void> {
    const { record, state } = game;
    const saved = await this.desk.store.decisions.ofTurn(record.id, state.turn);
    const proposed = await this.desk.store.games.events(record.id, state.turn, ["propose"]);
    const resolved = play(game, state, { step: "resolve", decisions: inRound(saved, "reply") });
    const begun = resolved.state.result ? undefined : play(game, resolved.state, { step: "begin" });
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
        `No model has answered for ${silentTurns} turns. ${silence}`,
      );
    }
  }
}

/** Says who was stood in for, so that the autopilot never passes for a model or a player, and whose turn it is. */
function footer(game: Game, saved: SavedDecision[]): string {
  const names = (actors: ActorId[]): string => allOf(uniq(actors).map((actor) => nameOf(game, actor)));
  const from = (source: SavedDecision["source"]): ActorId[] =>
    saved.filter((entry) => entry.source === source).map(({ actor }) => actor);
  const players = game.state.result ? [] : playersOf(game);
  const parts: [ActorId[], (who: string) => string][] = [
    [from("fallback"), (who) => `Scripted fallback for ${who}: no usable reply from the model`],
    [from("autopilot"), (who) => `Autopilot played for ${who}`],
    [players.filter(isAway).map(({ actor }) => actor), (who) => `Away until their next /act: ${who}`],
    [awaited(players, []).map(({ actor }) => actor), (who) => `Your move, ${who}: /me, then /act`],
  ];
  return parts.flatMap(([actors, say]) => (actors.length > 0 ? say(names(actors)) : [])).join(" · ");
}

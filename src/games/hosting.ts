import { randomBytes, randomInt } from "node:crypto";
import { UserError } from "../common/errors.js";
import { echo, oneOf, sameWord } from "../common/text.js";
import type { Intent } from "../engine/decision.js";
import { RULES_VERSION } from "../engine/state.js";
import { createGame } from "../engine/turn.js";
import type { Change, Platform } from "../store/games.js";
import { opening } from "../story/bookends.js";
import { card } from "../story/post.js";
import { newsFlash } from "../story/turn.js";
import { castWorld, namesOf, rulesOf, type World, type WorldFile } from "../worlds/world.js";
import type { Desk } from "./desk.js";
import { type Game, play, playersOf } from "./game.js";
import { awaited, DEFAULT_PACE_SECONDS, defaultDeadline, dueAt } from "./timing.js";
import type { Turns } from "./turns.js";

export const MAX_SEED = 2 ** 31 - 1;

export interface Place {
  platform: Platform;
  serverId: string;
  channelId: string;
}

export interface StartOptions {
  world: WorldFile;
  agents?: number;
  turns?: number;
  seed?: number;
  pace?: number;
  deadline?: number;
  /** One of the models on offer, for the whole cast. */
  model?: string;
}

/** What a host can do to a game. */
export class Hosting {
  constructor(
    private readonly desk: Desk,
    private readonly turns: Turns,
    readonly modelsOnOffer: string[],
    private readonly defaults: Pick<StartOptions, "pace" | "deadline"> = {},
  ) {}

  async start(place: Place, hostId: string, options: StartOptions): Promise<Game> {
    const world = castWorld(options.world, options);
    const rules = rulesOf(world);
    const minds = this.#dealModels(world, options.model);
    const seed = options.seed ?? randomInt(1_000_000);
    const created = createGame(rules, seed, namesOf(world));
    const begun = play({ rules }, created.state, { step: "begin" });
    const stage = { world, rules, state: begun.state, open: true, minds };

    const paceSeconds = options.pace ?? this.defaults.pace ?? DEFAULT_PACE_SECONDS;
    const deadlineSeconds = options.deadline ?? this.defaults.deadline ?? defaultDeadline(paceSeconds);
    const clock = { paceSeconds, deadlineSeconds, turnOpenedAt: this.desk.now() };
    const id = randomBytes(5).toString("hex");
    const change: Change = {
      played: [{ input: { step: "create" }, ...created }, begun],
      newCharacters: Object.entries(minds).map(([actor, model]) => ({ actor, name: actor, model, userId: null })),
      posts: [opening(stage), ...newsFlash(stage, begun.events)],
    };
    const game = {
      id,
      ...place,
      hostId,
      world,
      seed,
      rulesVersion: RULES_VERSION,
      ...clock,
      nextTurnAt: dueAt(clock, false),
    };
    if (!(await this.desk.store.games.create(game, change))) {
      throw new UserError("This channel already has a game. End it with /island stop, or use another channel.");
    }
    this.desk.announce(id, change);
    return this.desk.load(id);
  }

  #dealModels({ cast }: World, asked: string | undefined): Record<string, string> {
    const offered = (name: string | undefined): string | undefined =>
      this.modelsOnOffer.find((model) => sameWord(model, name ?? ""));
    if (asked !== undefined && !offered(asked)) {
      throw new UserError(
        `${echo(asked)} is not on offer. Choose ${oneOf(this.modelsOnOffer)}, or ask the operator to add it to CASTAWAYS_MODELS.`,
      );
    }
    const dealt = (seat: number): string => this.modelsOnOffer[seat % this.modelsOnOffer.length] ?? "";
    return Object.fromEntries(
      cast.map(({ name, model }, seat) => [name, offered(asked) ?? offered(model) ?? dealt(seat)]),
    );
  }

  pause(channelId: string): Promise<void> {
    return this.desk.editLive(channelId, (game) => {
      if (game.record.status === "paused")
        throw new UserError("The game is already paused. Go on with /island resume.");
      return this.desk.pause(game, "host", "The host has paused the game.");
    });
  }

  resume(channelId: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { record, state } = game;
      if (record.status === "running")
        throw new UserError("The game is not paused. /status shows what it is waiting for.");
      const waiting =
        awaited(playersOf(game), await this.desk.store.decisions.ofTurn(record.id, state.turn)).length > 0;
      const turnOpenedAt = this.desk.now();
      const nextTurnAt = waiting && state.phase === "plan" ? dueAt({ ...record, turnOpenedAt }, true) : turnOpenedAt;
      await this.desk.commit(game, {
        patch: { status: "running", pauseKind: null, pauseReason: null, silentTurns: 0, turnOpenedAt, nextTurnAt },
        posts: [card("notice", { lines: ["▶️ The game goes on."] })],
      });
    });
  }

  /** Plays one turn now, waiting for no one. A paused game stays paused. Returns the turn that was played. */
  async step(channelId: string): Promise<number> {
    const before = await this.desk.editLive(channelId, async (game) => game);
    const { id, pauseKind, pauseReason } = before.record;
    if (pauseKind === "channel") throw new UserError(`${pauseReason} Then use /island resume.`);
    // A turn that the clock began gives up when it meets a pause, so joining it is not enough.
    await this.turns.settled(id);
    if ((await this.desk.load(id)).state.turn === before.state.turn) await this.turns.play(id, true);
    const { record, state } = await this.desk.load(id);
    if (record.outcome === "stopped") throw new UserError("The game was stopped before the turn was over.");
    if (state.turn === before.state.turn && record.pauseReason)
      throw new UserError(`The turn could not be played. ${record.pauseReason}`);
    return before.state.turn;
  }

  stop(channelId: string, outcome: "stopped" | "budget" | "model-error" = "stopped"): Promise<void> {
    return this.desk.editLive(channelId, (game) => this.desk.intervene(game, { kind: "end", outcome }));
  }

  /** `power` is given the game, so that it can read names and items in that world's terms. */
  usePower(channelId: string, power: (game: Game) => Intent): Promise<Game> {
    return this.desk.editLive(channelId, async (game) => {
      await this.desk.intervene(game, { kind: "power", power: power(game) });
      return game;
    });
  }
}

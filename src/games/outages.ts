import type { GameRecord } from "../store/games.js";
import { BOARD_ONLY } from "./channel.js";
import type { Desk } from "./desk.js";
import type { Game } from "./game.js";
import { dueAt } from "./timing.js";
import { awaitedNow } from "./waiting.js";

/** Nothing records how long the bot was stopped. A whole deadline for each restart could hold a slow game for ever. */
const ASSUMED_STOP_MS = 3_600_000;
const END_OF_TIME = new Date("9999-01-01");

/** Gives players back the time in which their commands could not reach the bot. */
export class Outages {
  #lastOnline: number;
  #owing = false;
  #repaying: Promise<void> | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly scope: Partial<Pick<GameRecord, "platform" | "channelId">>,
    private readonly isOnline: () => boolean,
  ) {
    this.#lastOnline = desk.now().getTime();
  }

  noteStartUp(): void {
    this.#lastOnline = this.desk.now().getTime() - ASSUMED_STOP_MS;
    this.#owing = true;
  }

  /** Resolves to whether deadlines can be trusted: the bot is online, and lost time has been given back. */
  async settle(): Promise<boolean> {
    if (!this.isOnline()) {
      this.#owing = true;
      return false;
    }
    if (this.#owing) {
      this.#repaying ??= this.#repayAll().finally(() => {
        this.#repaying = undefined;
      });
      await this.#repaying;
    }
    this.#lastOnline = this.desk.now().getTime();
    return true;
  }

  async #repayAll(): Promise<void> {
    const { desk } = this;
    const lostMs = desk.now().getTime() - this.#lastOnline;
    for (const id of await desk.store.games.needingWork(this.scope, END_OF_TIME)) {
      await desk
        .edit(id, (game) => this.#repay(game, lostMs))
        .catch((error) => desk.log.warn({ err: error, game: id }, "Players could not be given their time again."));
    }
    this.#owing = false;
  }

  /** A deadline that ran out starts afresh. Any other moves by what was lost, since the gateway often drops for a moment. */
  async #repay(game: Game, lostMs: number): Promise<void> {
    const { desk } = this;
    const { record } = game;
    if (record.status !== "running" || (await awaitedNow(desk, game)).length === 0) return;
    const [now, due] = [desk.now(), record.nextTurnAt.getTime()];
    const whole = dueAt({ ...record, turnOpenedAt: now }, true).getTime();
    const next = due <= now.getTime() ? whole : Math.min(whole, due + lostMs);
    if (next <= due) return;
    await desk.store.games.commit(record, { patch: { nextTurnAt: new Date(next) }, posts: [BOARD_ONLY] });
  }
}

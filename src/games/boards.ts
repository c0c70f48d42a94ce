import { messageOf } from "../common/errors.js";
import { allOf } from "../common/text.js";
import { board, type Clock } from "../story/board.js";
import type { Card } from "../story/post.js";
import type { Venue } from "./channel.js";
import type { Desk } from "./desk.js";
import { describeSpend, type Game, onShow } from "./game.js";
import { awaitedNow } from "./waiting.js";

async function clockOf(desk: Desk, game: Game): Promise<Clock> {
  const { record, state } = game;
  if (record.status !== "running") return { paused: record.status === "paused" };
  const waiting = (await awaitedNow(desk, game)).map(({ name }) => name);
  const label = waiting.length > 0 ? `Waiting for ${allOf(waiting)}. Time is up` : `Turn ${state.turn} is played`;
  return { countdown: { label, at: Math.ceil(record.nextTurnAt.getTime() / 1000) } };
}

/** Keeps each game's pinned board up to date. Edits are merged, one is under way at a time, and no turn waits for them. */
export class Boards {
  readonly #editing = new Map<string, { done: Promise<void>; again: boolean }>();
  readonly #shown = new Map<string, { content: string; open: boolean }>();

  constructor(
    private readonly desk: Desk,
    private readonly venue: Venue,
  ) {}

  /** Resolves at once, unless the board has yet to be posted: it belongs right after the opening. */
  async refresh(gameId: string): Promise<void> {
    const isNew = !(await this.desk.store.fixtures.idOf(gameId, "board"));
    const editing = this.#editing.get(gameId);
    if (editing) {
      editing.again = true;
      return;
    }
    const entry = { again: true, done: Promise.resolve() };
    this.#editing.set(gameId, entry);
    entry.done = this.#catchUp(gameId, entry);
    if (isNew) await entry.done;
  }

  async settled(): Promise<void> {
    await Promise.all([...this.#editing.values()].map(({ done }) => done));
  }

  async #catchUp(gameId: string, entry: { again: boolean }): Promise<void> {
    while (entry.again) {
      entry.again = false;
      await this.#show(gameId).catch((error) =>
        this.desk.log.warn({ game: gameId }, `The board was not updated: ${messageOf(error)}`),
      );
    }
    this.#editing.delete(gameId);
  }

  async #show(gameId: string): Promise<void> {
    const { desk, venue } = this;
    const game = await desk.load(gameId);
    const { record, state } = game;
    const known = await desk.store.fixtures.idOf(gameId, "board");
    const shown = this.#shown.get(gameId);
    // In the middle of a turn it waits for the next, unless it may be showing what has just become secret.
    const sealing = !game.open && shown?.open !== false;
    if (known && record.status === "running" && state.phase !== "plan" && !sealing) return;
    if (!known && record.status === "ended") return;

    const card = board(onShow(game), await clockOf(desk, game));
    // The spend creeps up between turns, and is not worth an edit of its own.
    const content = JSON.stringify(card);
    if (shown?.content === content) return;
    if (!known) await venue.clear(record.channelId, Object.values(state.names));
    const whole: Card = { ...card, footer: [describeSpend(record), card.footer].filter(Boolean).join(" · ") };
    const id = await venue.showBoard(record.channelId, whole, known);
    if (id !== known) await desk.store.fixtures.save(gameId, "board", id);
    if (record.status === "ended") this.#shown.delete(gameId);
    else this.#shown.set(gameId, { content, open: game.open });
  }
}

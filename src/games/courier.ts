import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../common/errors.js";
import { isCue, Post } from "../story/post.js";
import { type Channel, ChannelFault } from "./channel.js";
import type { Desk } from "./desk.js";
import { startDeadline } from "./waiting.js";

const MAX_GAP_MS = 2000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300_000;

export const STALLED = "The game's posts are not getting through to the channel, so it is waiting.";

/** Sends each game's outbox to its channel, in order. */
export class Courier {
  readonly #sending = new Map<string, Promise<boolean>>();
  readonly #setbacks = new Map<string, { delay: number; retryAt: number }>();

  constructor(
    private readonly desk: Desk,
    private readonly channel: Channel,
  ) {}

  /** Resolves to whether the outbox is now empty. */
  deliver(gameId: string): Promise<boolean> {
    const sending = this.#sending.get(gameId) ?? this.#drain(gameId).finally(() => this.#sending.delete(gameId));
    this.#sending.set(gameId, sending);
    return sending;
  }

  isStalled(gameId: string): boolean {
    return this.#setbacks.has(gameId);
  }

  async #drain(gameId: string): Promise<boolean> {
    const { store, now } = this.desk;
    if ((this.#setbacks.get(gameId)?.retryAt ?? 0) > now().getTime()) return false;
    const { channelId, paceSeconds, pauseKind, version } = await store.games.byId(gameId);
    if (pauseKind === "channel") return false;

    for (let row = await store.outbox.next(gameId); row; row = await store.outbox.next(gameId)) {
      const post = Post.safeParse(row.content).data;
      try {
        if (!post) throw new ChannelFault("rejected", "It is damaged.");
        await this.channel.send(channelId, post, `${gameId}-${row.id}`);
      } catch (error) {
        if (!(await this.#recover(gameId, error))) return false;
      }
      await store.outbox.remove(row.id);
      this.#setbacks.delete(gameId);
      if (post && isCue(post)) await startDeadline(this.desk, gameId);
      // A moment to read each line, as in a conversation, unless the game has moved on and more is waiting.
      if (post?.kind === "speech" && paceSeconds > 1 && (await store.games.byId(gameId)).version === version) {
        await sleep(Math.min(MAX_GAP_MS, paceSeconds * 80));
      }
    }
    await this.channel.caughtUp?.();
    return true;
  }

  /** Returns whether to go on with the next post. */
  async #recover(gameId: string, error: unknown): Promise<boolean> {
    const { desk } = this;
    desk.log.warn({ game: gameId }, `A post was not delivered: ${messageOf(error)}`);
    if (!(error instanceof ChannelFault)) {
      const delay = Math.min(LAST_RETRY_MS, 2 * (this.#setbacks.get(gameId)?.delay ?? FIRST_RETRY_MS / 2));
      this.#setbacks.set(gameId, { delay, retryAt: desk.now().getTime() + delay });
      return false;
    }
    if (error.kind === "rejected") return true;
    this.#setbacks.delete(gameId);
    await desk.edit(gameId, async (game) => {
      const live = game.record.status !== "ended";
      if (live && error.kind === "forbidden") return desk.pause(game, "channel", error.message);
      if (live) await desk.intervene(game, { kind: "end", outcome: "stopped" });
      await desk.store.outbox.clear(gameId);
    });
    return false;
  }
}

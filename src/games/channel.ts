import type { Card, Post } from "../story/post.js";

/** Goes in the outbox of a change that has no post, so that the board still follows it. */
export const BOARD_ONLY = { kind: "board" };

/** Where posts go: Discord or the terminal. */
export interface Channel {
  /**
   * `key` is the same each time that one post is tried. Throws a `ChannelFault` when it knows what went wrong;
   * any other error is taken to be passing.
   */
  send(channelId: string, post: Post, key: string): Promise<void>;
  /** Called when nothing more is waiting to be sent. */
  caughtUp?(): Promise<void>;
  /** Without one, there is no board or replay file, and what belongs in a thread is sent with the rest. */
  venue?: Venue;
}

/** What a channel can have besides its stream of posts. */
export interface Venue {
  /** Whether people's commands are reaching the bot. */
  isOnline(): boolean;
  /** Takes away what earlier games left: their pins, and the means to speak as anyone but `cast`. */
  clear(channelId: string, cast: string[]): Promise<void>;
  /** Edits the board, or posts and pins it if there is none. `key` is as for `send`. Returns its id. */
  showBoard(channelId: string, board: Card, messageId: string | undefined, key: string): Promise<string>;
  /** Returns an id that `send` takes as a channel's. */
  openThread(channelId: string, name: string): Promise<string>;
}

export class ChannelFault extends Error {
  override name = "ChannelFault";

  constructor(
    /** `gone`: the channel no longer exists. `forbidden`: someone must grant a permission. `rejected`: only this post is refused. */
    readonly kind: "gone" | "forbidden" | "rejected",
    message: string,
  ) {
    super(message);
  }
}

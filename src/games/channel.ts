import type { Post } from "../story/post.js";

/** Where posts go: Discord or the terminal. */
export interface Channel {
  /**
   * `key` is the same each time that one post is tried. Throws a `ChannelFault` when it knows what went wrong;
   * any other error is taken to be passing.
   */
  send(channelId: string, post: Post, key: string): Promise<void>;
  /** Called when nothing more is waiting to be sent. */
  caughtUp?(): Promise<void>;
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

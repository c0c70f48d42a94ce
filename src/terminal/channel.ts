import { clearLine, cursorTo, type Interface } from "node:readline";
import type { Channel } from "../games/channel.js";
import { isCue, type Post } from "../story/post.js";
import { Renderer } from "./render.js";

export const TERMINAL_USER = { id: "terminal", name: "Robinson", isHost: true, isOwner: true };
const MAX_WIDTH = 110;

export class TerminalChannel implements Channel {
  /** While set, posts are printed above the line that is being typed. */
  prompt: Interface | undefined;
  onTurnTold: (() => Promise<void>) | undefined;
  #recapShown = false;
  readonly #renderer = new Renderer();

  constructor(private readonly output: NodeJS.WriteStream) {}

  async send(_channelId: string, post: Post): Promise<void> {
    this.show(post);
    this.#recapShown ||= isCue(post);
  }

  async caughtUp(): Promise<void> {
    const told = this.#recapShown;
    this.#recapShown = false;
    if (told) await this.onTurnTold?.();
  }

  show(post: Post): void {
    if (this.prompt) {
      cursorTo(this.output, 0);
      clearLine(this.output, 0);
    }
    const text = this.#renderer.render(post, Math.min(MAX_WIDTH, this.output.columns || MAX_WIDTH));
    this.output.write(`${text}\n`);
    this.prompt?.prompt(true);
  }
}

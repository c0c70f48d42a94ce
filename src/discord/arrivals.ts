import { type Client, RESTJSONErrorCodes as Code, MessageType, Routes } from "discord.js";
import { z } from "zod";
import { hasCode } from "./faults.js";
import type { Webhook } from "./webhooks.js";

const Sent = z.object({
  id: z.coerce.bigint(),
  type: z.number(),
  author: z.object({ id: z.string(), username: z.string() }),
  webhook_id: z.string().optional(),
  application_id: z.string().optional(),
  content: z.string().default(""),
});
type Sent = z.infer<typeof Sent>;

const LOOK_BACK = 100;

/** Discord may strip characters from what it stores. */
const loosely = (text: string): string => text.replace(/[\s\p{C}]/gu, "");

export interface Line {
  key: string;
  channelId: string;
  hook: Webhook;
  username: string;
  content: string;
}

/** Webhook posts have no nonce, so a line that may have been sent already is looked for in the channel. */
export class Arrivals {
  /** By channel, the newest message that is accounted for. */
  readonly #confirmed = new Map<string, bigint>();
  /** By key, lines that were sent and got no answer, with what was accounted for then. */
  readonly #unanswered = new Map<string, bigint>();

  constructor(private readonly client: Client) {}

  /** Whether an earlier try got through, in this process or the last. */
  async has(line: Line): Promise<boolean> {
    const { key, channelId, hook } = line;
    const after = this.#unanswered.get(key);
    if (after === undefined && this.#confirmed.has(channelId)) return false;
    const query = new URLSearchParams({ limit: String(LOOK_BACK) });
    const newestFirst = Sent.array().parse(await this.client.rest.get(Routes.channelMessages(channelId), { query }));
    // Posts go one at a time, so the one that a process died over is the last that it made.
    const candidate =
      after === undefined
        ? newestFirst.find((message) => this.#isOurs(message))
        : newestFirst.findLast(({ id, webhook_id }) => id > after && webhook_id === hook.id);
    const arrived = candidate !== undefined && (await this.#matches(candidate, line));
    this.confirm(line, newestFirst[0]?.id ?? 0n);
    return arrived;
  }

  confirm({ key, channelId }: Line, messageId: bigint): void {
    this.#unanswered.delete(key);
    this.#confirmed.set(channelId, messageId);
  }

  doubt({ key, channelId }: Line): void {
    this.#unanswered.set(key, this.#confirmed.get(channelId) ?? 0n);
  }

  /** Discord's own notes of a pin or a new thread carry the bot's name, and are no posts. */
  #isOurs({ type, author, application_id }: Sent): boolean {
    const { user, application } = this.client;
    return type === MessageType.Default && (author.id === user?.id || application_id === application?.id);
  }

  /** Without a privileged intent, only the webhook itself can read its text. */
  async #matches({ id, webhook_id, author }: Sent, { hook, username, content }: Line): Promise<boolean> {
    if (webhook_id !== hook.id || loosely(author.username) !== loosely(username)) return false;
    try {
      const route = Routes.webhookMessage(hook.id, hook.token ?? "", String(id));
      return loosely(Sent.parse(await this.client.rest.get(route, { auth: false })).content) === loosely(content);
    } catch (error) {
      if (hasCode(error, Code.UnknownMessage)) return false;
      throw error;
    }
  }
}

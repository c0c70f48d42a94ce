import { type Client, RESTJSONErrorCodes as Code, MessageType, Routes } from "discord.js";
import { z } from "zod";
import { hasCode } from "./faults.js";
import { type Likeness, likenessOf, Wording } from "./likeness.js";
import type { Webhooks } from "./webhooks.js";

const Sent = Wording.extend({
  id: z.string(),
  type: z.number(),
  author: z.object({ id: z.string(), username: z.string() }),
  webhook_id: z.string().optional(),
  application_id: z.string().optional(),
});
type Sent = z.infer<typeof Sent>;

const PAGE = 100;
const MOST_PAGES = 50;

const byAge = (one: Sent, other: Sent): number => (BigInt(one.id) < BigInt(other.id) ? -1 : 1);

/** Finds the bot's own posts in a channel or thread. Without Read Message History it finds none. */
export class Arrivals {
  constructor(
    private readonly client: Client,
    private readonly webhooks: Webhooks,
  ) {}

  async newest(placeId: string): Promise<string> {
    return (await this.#list(placeId, { limit: "1" }))[0]?.id ?? "0";
  }

  /** The first message since `after` that has one of the forms which a post can take. */
  async find(placeId: string, after: string, forms: Likeness[]): Promise<string | undefined> {
    for await (const message of this.#oursSince(placeId, after)) {
      const wanted = forms.filter(({ speaker }) => speaker === this.#outline(message).speaker);
      if (wanted.length === 0) continue;
      const words = await this.#wordsOf(placeId, message);
      // Posts go one at a time, so a line under the right name will do when its webhook is no longer there to read it.
      if (words === undefined || wanted.some((form) => form.words === words)) return message.id;
    }
    return undefined;
  }

  /** The other messages since `after` that read the same as this one. */
  async alike(placeId: string, messageId: string, after: string): Promise<string[]> {
    const ours: Sent[] = [];
    for await (const message of this.#oursSince(placeId, after)) ours.push(message);
    const model = ours.find(({ id }) => id === messageId);
    if (!model) return [];
    const { speaker } = this.#outline(model);
    const others = ours.filter((message) => message !== model && this.#outline(message).speaker === speaker);
    const words = others.length > 0 ? await this.#wordsOf(placeId, model) : undefined;
    if (words === undefined) return [];
    const found: string[] = [];
    for (const other of others) if ((await this.#wordsOf(placeId, other)) === words) found.push(other.id);
    return found;
  }

  /** The bot has no Manage Messages, so a line is deleted by the webhook that posted it. */
  async withdraw(placeId: string, messageId: string): Promise<void> {
    const { rest } = this.client;
    const own = Routes.channelMessage(placeId, messageId);
    try {
      const message = Sent.parse(await rest.get(own));
      const route = await this.#webhookRoute(placeId, message);
      if (route) await rest.delete(route, { auth: false });
      else if (!message.webhook_id) await rest.delete(own);
    } catch (error) {
      if (!hasCode(error, Code.UnknownMessage)) throw error;
    }
  }

  async #list(placeId: string, query: Record<string, string>): Promise<Sent[]> {
    const route = Routes.channelMessages(placeId);
    return Sent.array().parse(await this.client.rest.get(route, { query: new URLSearchParams(query) }));
  }

  /** Oldest first. */
  async *#oursSince(placeId: string, after: string): AsyncGenerator<Sent> {
    let cursor: string | undefined = after;
    for (let pages = 0; cursor && pages < MOST_PAGES; pages++) {
      const page: Sent[] = (await this.#list(placeId, { after: cursor, limit: String(PAGE) })).sort(byAge);
      yield* page.filter((message) => this.#isOurs(message));
      cursor = page[PAGE - 1]?.id;
    }
  }

  /** Discord's own notes of a pin or a new thread carry the bot's name, and are no posts. */
  #isOurs({ type, author, application_id }: Sent): boolean {
    const { user, application } = this.client;
    return type === MessageType.Default && (author.id === user?.id || application_id === application?.id);
  }

  /** What a listing shows of a message. A line's words are blank there, without a privileged intent. */
  #outline(message: Sent): Likeness {
    return likenessOf(message, message.webhook_id && message.author.username);
  }

  /** Undefined for a line whose webhook has been deleted. */
  async #wordsOf(placeId: string, message: Sent): Promise<string | undefined> {
    if (!message.webhook_id) return this.#outline(message).words;
    const route = await this.#webhookRoute(placeId, message);
    try {
      return route && likenessOf(Wording.parse(await this.client.rest.get(route, { auth: false }))).words;
    } catch (error) {
      if (hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken)) this.webhooks.forget(placeId);
      else if (!hasCode(error, Code.UnknownMessage)) throw error;
      return undefined;
    }
  }

  async #webhookRoute(channelId: string, { id, webhook_id }: Sent): Promise<`/${string}` | undefined> {
    const token = webhook_id && (await this.webhooks.tokenOf(channelId, webhook_id));
    return webhook_id && token ? Routes.webhookMessage(webhook_id, token, id) : undefined;
  }
}

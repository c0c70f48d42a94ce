import { type Client, RESTJSONErrorCodes as Code, DiscordAPIError, MessageFlags, REST, Routes } from "discord.js";
import { z } from "zod";
import { type Channel, ChannelFault } from "../games/channel.js";
import type { Post, SpeechPost } from "../story/post.js";
import { NO_PINGS } from "./escape.js";
import { messageFor } from "./message.js";
import { ACCESS_LOST } from "./permissions.js";
import { renderSpeech } from "./render.js";

const Webhook = z.object({ id: z.string(), token: z.string().optional(), application_id: z.string().nullish() });
type Webhook = z.infer<typeof Webhook>;

const hasCode = (error: unknown, ...codes: Code[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(Number(error.code));

/** The library's own errors hold webhook tokens, so only a code and a status go further. */
function classify(error: unknown): unknown {
  if (!(error instanceof DiscordAPIError)) return error;
  if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild))
    return new ChannelFault("gone", "The channel no longer exists.");
  if (hasCode(error, Code.MissingAccess, Code.MissingPermissions)) return new ChannelFault("forbidden", ACCESS_LOST);
  const summary = `Discord answered HTTP ${error.status}, code ${error.code}.`;
  return error.status === 400 || error.status === 413 ? new ChannelFault("rejected", summary) : new Error(summary);
}

/** Posts cards as the bot, and each character's lines under their own name through one webhook a channel. */
export class DiscordChannel implements Channel {
  readonly #webhooks = new Map<string, Webhook>();
  readonly #webhookRest: REST;

  constructor(private readonly client: Client) {
    // Webhook posts have no nonce, so the library's blind retries would post one line up to four times.
    this.#webhookRest = new REST({ api: client.rest.options.api, retries: 0 });
  }

  async send(channelId: string, post: Post, key: string): Promise<void> {
    try {
      if (post.kind === "card") {
        const { body, files } = await messageFor(post);
        await this.client.rest.post(Routes.channelMessages(channelId), {
          body: { ...body, nonce: key, enforce_nonce: true },
          files,
        });
      } else await this.#speak(channelId, key, post);
    } catch (error) {
      throw classify(error);
    }
  }

  async #postAsBot(channelId: string, nonce: string, message: object): Promise<void> {
    const body = {
      ...message,
      allowed_mentions: NO_PINGS,
      nonce,
      enforce_nonce: true,
    };
    await this.client.rest.post(Routes.channelMessages(channelId), { body });
  }

  async #speak(channelId: string, key: string, post: SpeechPost, mayReplaceWebhook = true): Promise<void> {
    const flags = MessageFlags.SuppressEmbeds;
    try {
      const { id, token } = await this.#webhookOf(channelId);
      await this.#webhookRest.post(Routes.webhook(id, token), {
        auth: false,
        query: new URLSearchParams({ wait: "true" }),
        body: { username: post.speaker, content: renderSpeech(post), allowed_mentions: NO_PINGS, flags },
      });
    } catch (error) {
      if (hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken)) {
        this.#webhooks.delete(channelId);
        if (mayReplaceWebhook) return this.#speak(channelId, key, post, false);
      }
      // Other apps have used up the webhooks, or Discord has taken against the name. The line still gets said.
      const unusable = [
        Code.MaximumNumberOfWebhooksReached,
        Code.MaximumNumberOfWebhooksPerGuildReached,
        Code.InvalidFormBodyOrContentType,
      ];
      if (!hasCode(error, ...unusable)) throw error;
      await this.#postAsBot(channelId, key, { content: renderSpeech(post, true), flags });
    }
  }

  async #webhookOf(channelId: string): Promise<Webhook> {
    const known = this.#webhooks.get(channelId);
    if (known) return known;
    const { rest, application } = this.client;
    const route = Routes.channelWebhooks(channelId);
    const existing = Webhook.array().parse(await rest.get(route));
    const webhook =
      existing.find(({ application_id, token }) => token && application_id === application?.id) ??
      Webhook.parse(await rest.post(route, { body: { name: "Castaways" } }));
    this.#webhooks.set(channelId, webhook);
    return webhook;
  }
}

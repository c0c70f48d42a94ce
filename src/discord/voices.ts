import { type Client, RESTJSONErrorCodes as Code, DiscordAPIError, MessageFlags, REST, Routes } from "discord.js";
import { z } from "zod";
import type { SpeechPost } from "../story/post.js";
import { NO_PINGS } from "./escape.js";
import { hasCode } from "./faults.js";
import { renderSpeech } from "./render.js";
import { isOutOfWebhooks, type Webhook, type Webhooks } from "./webhooks.js";

const Sent = z.object({ id: z.string(), webhook_id: z.string().optional(), content: z.string().default("") });
const LOOK_BACK = 30;

/** Discord may strip characters from what it stores. */
const loosely = (text: string): string => text.replace(/[\s\p{C}]/gu, "");

/** Posts characters' lines through webhooks. */
export class Voices {
  readonly #rest: REST;
  /** By channel, the post that was sent and got no answer. */
  readonly #unanswered = new Map<string, string>();

  constructor(
    private readonly client: Client,
    private readonly webhooks: Webhooks,
  ) {
    // Webhook posts have no nonce, so the library's blind retries would post one line up to four times.
    this.#rest = new REST({ api: client.rest.options.api, retries: 0 });
  }

  /** Returns false when no webhook can say it: other apps have used them up, or Discord has taken against the name. */
  async speak(channelId: string, post: SpeechPost, key: string, mayReplaceWebhook = true): Promise<boolean> {
    try {
      await this.#post(channelId, await this.webhooks.for(channelId, post.speaker), post, key);
      return true;
    } catch (error) {
      if (hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken)) {
        this.webhooks.forget(channelId);
        if (mayReplaceWebhook) return this.speak(channelId, post, key, false);
      }
      if (isOutOfWebhooks(error) || hasCode(error, Code.InvalidFormBodyOrContentType)) return false;
      throw error;
    }
  }

  async #post(channelId: string, hook: Webhook, post: SpeechPost, key: string): Promise<void> {
    const content = renderSpeech(post);
    const arrived = this.#unanswered.get(channelId) === key && (await this.#isLast(channelId, hook, content));
    this.#unanswered.delete(channelId);
    if (arrived) return;
    try {
      await this.#rest.post(Routes.webhook(hook.id, hook.token), {
        auth: false,
        query: new URLSearchParams({ wait: "true" }),
        body: { username: post.speaker, content, allowed_mentions: NO_PINGS, flags: MessageFlags.SuppressEmbeds },
      });
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) this.#unanswered.set(channelId, key);
      throw error;
    }
  }

  /** Whether this is the webhook's latest post. Without a privileged intent, only the webhook itself can read its text. */
  async #isLast(channelId: string, hook: Webhook, content: string): Promise<boolean> {
    const query = new URLSearchParams({ limit: String(LOOK_BACK) });
    const latest = Sent.array().parse(await this.client.rest.get(Routes.channelMessages(channelId), { query }));
    const candidate = latest.find(({ webhook_id }) => webhook_id === hook.id);
    if (!candidate) return false;
    const stored = await this.#rest.get(Routes.webhookMessage(hook.id, hook.token ?? "", candidate.id), {
      auth: false,
    });
    return loosely(Sent.parse(stored).content) === loosely(content);
  }
}

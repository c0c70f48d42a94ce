import { RESTJSONErrorCodes as Code, DiscordAPIError, MessageFlags, Routes } from "discord.js";
import { z } from "zod";
import type { SpeechPost } from "../story/post.js";
import type { Arrivals, Line } from "./arrivals.js";
import { NO_PINGS } from "./escape.js";
import { hasCode } from "./faults.js";
import { renderSpeech } from "./render.js";
import type { SingleTry } from "./single-try.js";
import type { Webhooks } from "./webhooks.js";

const Posted = z.object({ id: z.coerce.bigint() });

/** Posts characters' lines through webhooks. */
export class Voices {
  constructor(
    private readonly singleTry: SingleTry,
    private readonly webhooks: Webhooks,
    private readonly arrivals: Arrivals,
  ) {}

  /** Returns false when no webhook can say it: none can be made, or Discord has taken against the name. */
  async speak(channelId: string, post: SpeechPost, key: string, mayReplaceWebhook = true): Promise<boolean> {
    try {
      const hook = await this.webhooks.for(channelId, post.speaker);
      if (!hook) return false;
      await this.#post({ key, channelId, hook, username: post.speaker, content: renderSpeech(post) });
      return true;
    } catch (error) {
      if (hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken)) {
        this.webhooks.forget(channelId);
        if (mayReplaceWebhook) return this.speak(channelId, post, key, false);
      }
      if (hasCode(error, Code.InvalidFormBodyOrContentType)) return false;
      throw error;
    }
  }

  async #post(line: Line): Promise<void> {
    if (await this.arrivals.has(line)) return;
    const { hook, username, content } = line;
    try {
      const posted = await this.singleTry.post(Routes.webhook(hook.id, hook.token), {
        auth: false,
        query: new URLSearchParams({ wait: "true" }),
        body: { username, content, allowed_mentions: NO_PINGS, flags: MessageFlags.SuppressEmbeds },
      });
      this.arrivals.confirm(line, Posted.parse(posted).id);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) this.arrivals.doubt(line);
      throw error;
    }
  }
}

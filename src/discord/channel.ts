import { type Client, RESTJSONErrorCodes as Code, MessageFlags, Routes } from "discord.js";
import { z } from "zod";
import type { Channel, Venue } from "../games/channel.js";
import type { Card, Post } from "../story/post.js";
import { Arrivals } from "./arrivals.js";
import { NO_PINGS } from "./escape.js";
import { classified, hasCode } from "./faults.js";
import type { Outgoing } from "./message.js";
import type { Pictures } from "./pictures.js";
import { renderSpeech } from "./render.js";
import { SingleTry } from "./single-try.js";
import { openThread } from "./threads.js";
import { Uploads } from "./uploads.js";
import { Voices } from "./voices.js";
import { Webhooks } from "./webhooks.js";

const Made = z.object({ id: z.string() });
const Pins = z.object({ items: z.array(z.object({ message: Made.extend({ author: Made }) })) });

/** Posts cards as the bot, and each character's lines under their own name and face. */
export class DiscordChannel implements Channel {
  readonly venue: Venue;
  readonly #webhooks: Webhooks;
  readonly #voices: Voices;
  readonly #uploads: Uploads;

  constructor(
    private readonly client: Client,
    pictures: Pictures,
    isOnline: () => boolean,
  ) {
    const singleTry = new SingleTry(client);
    this.#webhooks = new Webhooks(client, singleTry, pictures);
    this.#voices = new Voices(singleTry, this.#webhooks, new Arrivals(client));
    this.#uploads = new Uploads(pictures);
    this.venue = {
      isOnline,
      clear: (channelId, cast) => this.#clear(channelId, cast),
      showBoard: (channelId, board, messageId, key) => classified(this.#showBoard(channelId, board, messageId, key)),
      openThread: (channelId, name) => classified(openThread(client, singleTry, channelId, name)),
    };
  }

  send(channelId: string, post: Post, key: string): Promise<void> {
    return classified(this.#send(channelId, post, key));
  }

  async #send(channelId: string, post: Post, key: string): Promise<void> {
    if (post.kind === "card") await this.#postCard(channelId, post, key);
    else if (!(await this.#voices.speak(channelId, post, key))) {
      const body = {
        content: renderSpeech(post, true),
        flags: MessageFlags.SuppressEmbeds,
        allowed_mentions: NO_PINGS,
      };
      await this.#post(channelId, { body, files: [] }, key);
    }
  }

  #postCard(channelId: string, card: Card, key: string): Promise<string> {
    return this.#uploads.send(channelId, card, (message) => this.#post(channelId, message, key));
  }

  async #post(channelId: string, { body, files }: Outgoing, nonce: string): Promise<string> {
    const once = { ...body, nonce, enforce_nonce: true };
    return Made.parse(await this.client.rest.post(Routes.channelMessages(channelId), { body: once, files })).id;
  }

  async #showBoard(channelId: string, board: Card, messageId: string | undefined, key: string): Promise<string> {
    const { rest } = this.client;
    try {
      if (messageId) {
        const route = Routes.channelMessage(channelId, messageId);
        await this.#uploads.send(channelId, board, (message) => rest.patch(route, message));
        return messageId;
      }
    } catch (error) {
      if (!hasCode(error, Code.UnknownMessage)) throw error;
    }
    const id = await this.#postCard(channelId, board, key);
    // A board that cannot be pinned is still a board.
    await rest.put(Routes.channelMessagesPin(channelId, id)).catch(() => {});
    return id;
  }

  /** It is only tidying, so whatever fails is left as it is. */
  async #clear(channelId: string, cast: string[]): Promise<void> {
    await Promise.allSettled([this.#webhooks.keepOnly(channelId, cast), this.#unpinOurs(channelId)]);
  }

  async #unpinOurs(channelId: string): Promise<void> {
    const { rest, user } = this.client;
    for (const { message } of Pins.parse(await rest.get(Routes.channelMessagesPins(channelId))).items) {
      if (message.author.id === user?.id) await rest.delete(Routes.channelMessagesPin(channelId, message.id));
    }
  }
}

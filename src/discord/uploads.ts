import { RESTJSONErrorCodes as Code } from "discord.js";
import type { Card } from "../story/post.js";
import { hasCode } from "./faults.js";
import { messageFor, type Outgoing } from "./message.js";
import type { Pictures } from "./pictures.js";

/** Discord bans a bot that goes on asking for what it may not do. */
const REST_AFTER_REFUSAL_MS = 600_000;
const NOT_ALLOWED = "the bot lacks Attach Files here";

/** Sends a card with its map or file, or without them if Discord will not take them. */
export class Uploads {
  /** By channel. */
  readonly #refusedUntil = new Map<string, number>();

  constructor(private readonly pictures: Pictures) {}

  async send<T>(channelId: string, card: Card, write: (message: Outgoing) => Promise<T>): Promise<T> {
    const now = Date.now();
    for (const [channel, until] of this.#refusedUntil) if (until <= now) this.#refusedUntil.delete(channel);
    // A map comes every turn, but a file only once, so that is always worth a try.
    if (card.chart && this.#refusedUntil.has(channelId)) return write(await this.#without(card, NOT_ALLOWED));
    const whole = await messageFor(card, this.pictures);
    try {
      return await write(whole);
    } catch (error) {
      if (whole.files.length === 0) throw error;
      if (hasCode(error, Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize))
        return write(await this.#without(card, "it is too large"));
      if (!hasCode(error, Code.MissingPermissions)) throw error;
      // Discord does not say which permission is missing; only success without the upload shows it.
      const written = await write(await this.#without(card, NOT_ALLOWED));
      this.#refusedUntil.set(channelId, now + REST_AFTER_REFUSAL_MS);
      return written;
    }
  }

  #without(card: Card, reason: string): Promise<Outgoing> {
    const loss = `The ${card.chart ? "map" : "file"} is left out: ${reason}.`;
    return messageFor({ ...card, chart: undefined, file: undefined }, this.pictures, [loss]);
  }
}

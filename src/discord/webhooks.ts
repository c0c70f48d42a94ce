import { type Client, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { z } from "zod";
import { hasCode } from "./faults.js";
import type { Pictures } from "./pictures.js";

const Listed = z.object({
  id: z.string(),
  name: z.string().nullish(),
  token: z.string().optional(),
  application_id: z.string().nullish(),
});
export type Webhook = z.infer<typeof Listed>;

/** No character can have this name. */
const SHARED = "Castaways";
/** Of a channel's 15, this leaves one for those who must share, and one for another app. */
const OWN_UNTIL = 13;
const CHANNELS_KEPT = 2000;

export const isOutOfWebhooks = (error: unknown): boolean =>
  hasCode(error, Code.MaximumNumberOfWebhooksReached, Code.MaximumNumberOfWebhooksPerGuildReached);

/** A webhook for each character while there is room, since only a webhook's own avatar needs no hosting. */
export class Webhooks {
  readonly #listed = new Map<string, Webhook[]>();

  constructor(
    private readonly client: Client,
    private readonly pictures: Pictures,
  ) {}

  async for(channelId: string, speaker: string): Promise<Webhook> {
    const all = await this.#all(channelId);
    const named = (name: string): Webhook | undefined => all.find((hook) => this.#isOurs(hook) && hook.name === name);
    const own = named(speaker);
    if (own) return own;
    try {
      if (all.length < OWN_UNTIL) return await this.#create(channelId, all, speaker);
    } catch (error) {
      if (!isOutOfWebhooks(error) && !hasCode(error, Code.InvalidFormBodyOrContentType)) throw error;
    }
    return named(SHARED) ?? this.#create(channelId, all);
  }

  forget(channelId: string): void {
    this.#listed.delete(channelId);
  }

  /** Deletes ours that are for nobody in `cast`. What they posted stays. */
  async keepOnly(channelId: string, cast: string[]): Promise<void> {
    this.forget(channelId);
    const all = await this.#all(channelId);
    const unused = all.filter((hook) => this.#isOurs(hook) && ![SHARED, ...cast].includes(hook.name ?? ""));
    if (unused.length > 0) this.forget(channelId);
    for (const { id } of unused) await this.client.rest.delete(Routes.webhook(id));
  }

  #isOurs({ token, application_id }: Webhook): boolean {
    return token !== undefined && application_id === this.client.application?.id;
  }

  async #all(channelId: string): Promise<Webhook[]> {
    const known = this.#listed.get(channelId);
    if (known) return known;
    const all = Listed.array().parse(await this.client.rest.get(Routes.channelWebhooks(channelId)));
    if (this.#listed.size >= CHANNELS_KEPT) this.#listed.clear();
    this.#listed.set(channelId, all);
    return all;
  }

  async #create(channelId: string, all: Webhook[], speaker?: string): Promise<Webhook> {
    const face = await this.pictures.avatar(speaker);
    const body = { name: speaker ?? SHARED, avatar: face && `data:image/png;base64,${face.toString("base64")}` };
    const hook = Listed.parse(await this.client.rest.post(Routes.channelWebhooks(channelId), { body }));
    all.push(hook);
    return hook;
  }
}

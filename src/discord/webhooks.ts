import { type Client, DiscordAPIError, Routes } from "discord.js";
import { z } from "zod";
import type { Pictures } from "./pictures.js";
import type { SingleTry } from "./single-try.js";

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

/** A webhook for each character while there is room, since only a webhook's own avatar needs no hosting. */
export class Webhooks {
  readonly #listed = new Map<string, Webhook[]>();

  constructor(
    private readonly client: Client,
    private readonly singleTry: SingleTry,
    private readonly pictures: Pictures,
  ) {}

  /** Undefined when Discord will make none. */
  async for(channelId: string, speaker: string): Promise<Webhook | undefined> {
    const all = await this.#all(channelId);
    const named = (name: string): Webhook | undefined => all.find((hook) => this.#isOurs(hook) && hook.name === name);
    const own = named(speaker);
    if (own) return own;
    const made = all.length < OWN_UNTIL ? await this.#create(channelId, all, speaker) : undefined;
    return made ?? named(SHARED) ?? this.#create(channelId, all);
  }

  /** Undefined once it has been deleted. */
  async tokenOf(channelId: string, hookId: string): Promise<string | undefined> {
    return (await this.#all(channelId)).find(({ id }) => id === hookId)?.token;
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

  async #create(channelId: string, all: Webhook[], speaker?: string): Promise<Webhook | undefined> {
    const face = await this.pictures.avatar(speaker);
    const body = { name: speaker ?? SHARED, avatar: face && `data:image/png;base64,${face.toString("base64")}` };
    try {
      const hook = Listed.parse(await this.singleTry.post(Routes.channelWebhooks(channelId), { body }));
      all.push(hook);
      return hook;
    } catch (error) {
      // There is no room, or the name or the picture is refused.
      if (error instanceof DiscordAPIError && error.status === 400) return undefined;
      // It may have been made all the same, and the next listing will show it.
      this.forget(channelId);
      throw error;
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Chance } from "../../src/engine/chance.js";
import type { FaultSource, RecordedRequest } from "../../test/support/discord/index.js";
import { HANG, type ModelAnswer, RESET } from "../../test/support/model-server.js";
import { playFromPrompt } from "../../test/support/prompt-player.js";

const DISCORD_FAULT_RATE = 0.03;
const MODEL_FAULT_RATE = 0.05;
const WORDS = "tide gull rope sand wind timber reef dusk smoke salt shell rain palm crab sail rock".split(" ");

const Reply = z.looseObject({ say: z.string().optional() });

const isLine = ({ method, path }: RecordedRequest): boolean =>
  method === "POST" && /^\/webhooks\/\d+\/[^/]+$/.test(path);
const isCard = ({ method, path }: RecordedRequest): boolean => method === "POST" && path.endsWith("/messages");
/** Logging in and answering commands are left alone: a bot that cannot log in exits, as it should. */
const isDelivery = ({ path }: RecordedRequest): boolean => /^\/(channels|guilds)\/|\/webhook-token/.test(path);

/** Decides which requests go wrong, and how. */
export class Mischief {
  readonly counts = { posts: 0, discord: 0, late: 0, model: 0 };
  /** Webhooks whose lines never arrive late, because a copy cannot be deleted once its webhook has been. */
  isPunctual: (path: string) => boolean = () => false;
  #ambush: (() => void) | undefined;

  constructor(
    private readonly discordChance: Chance,
    private readonly modelChance: Chance,
  ) {}

  /** Calls `strike` at the next post, which is stored and never answered. */
  ambush(strike: (() => void) | undefined): void {
    this.#ambush = strike;
  }

  readonly discord: FaultSource = (request) => {
    const chance = this.discordChance;
    const isPost = isLine(request) || isCard(request);
    if (isPost) this.counts.posts++;
    if (this.#ambush && isPost) {
      this.#ambush();
      this.#ambush = undefined;
      return { kind: "silence", afterStoring: true };
    }
    if (!isDelivery(request) || !chance.odds(DISCORD_FAULT_RATE)) return undefined;
    this.counts.discord++;
    if (isPost && !this.isPunctual(request.path) && chance.odds(0.3)) {
      this.counts.late++;
      return { kind: "reset", storedWhen: sleep(chance.between(100, 10_000)) };
    }
    const kind = chance.pick([429, 500, 502, 503, "reset"] as const);
    return { kind, afterStoring: kind !== 429 && chance.odds(0.5), retryAfter: 0.2 };
  };

  readonly model = async ({ text }: { text: string }): Promise<ModelAnswer> => {
    const chance = this.modelChance;
    await sleep(chance.between(0, 200));
    if (!chance.odds(MODEL_FAULT_RATE)) return this.#play(text);
    this.counts.model++;
    const refusal = (status: number): ModelAnswer => ({ status, body: { error: { message: "Injected." } } });
    return chance.pick<ModelAnswer>([refusal(429), refusal(500), RESET, HANG, "I would rather not say."]);
  };

  /** The stand-in player is terse, and lines are the posts that have no nonce. */
  #play(prompt: string): string {
    const reply = Reply.parse(JSON.parse(playFromPrompt(prompt)));
    const words = Array.from({ length: 4 }, () => this.modelChance.pick(WORDS)).join(" ");
    return JSON.stringify({ ...reply, say: reply.say || (this.modelChance.odds(0.6) ? words : "") });
  }
}

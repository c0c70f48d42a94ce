import { SnowflakeUtil } from "discord.js";
import { payerOf } from "../../test/support/discord/global-limit.js";
import type { RecordedRequest } from "../../test/support/discord/index.js";

const CALLBACK = /^\/interactions\/(\d+)\//;

/** What the stand-in for Discord has been sent. It keeps no request. */
export class Traffic {
  readonly counts = { bot: 0, webhook: 0, callback: 0, reply: 0, refused: 0, maps: 0, replays: 0 };
  /** Those that count toward the bot's limit. */
  readonly byRoute = new Map<string, number>();
  /** From when each interaction was sent until its first answer had arrived. */
  readonly acknowledgementMs: number[] = [];

  note(request: RecordedRequest, applicationId: string): void {
    const { counts } = this;
    const { method, path, status, files } = request;
    const interaction = CALLBACK.exec(path)?.[1];
    const payer = payerOf(request, applicationId);
    if (status === 429) return void counts.refused++;
    if (interaction) this.acknowledgementMs.push(Date.now() - SnowflakeUtil.timestampFrom(interaction));
    counts[interaction ? "callback" : ({ bot: "bot", address: "webhook", exempt: "reply" } as const)[payer]]++;
    counts.maps += files.filter(({ filename }) => filename.endsWith(".png")).length;
    counts.replays += files.filter(({ filename }) => filename.endsWith(".html")).length;
    if (payer !== "bot") return;
    const route = `${method} ${path.replace(/\d{17,}/g, ":id")}`;
    this.byRoute.set(route, (this.byRoute.get(route) ?? 0) + 1);
  }
}

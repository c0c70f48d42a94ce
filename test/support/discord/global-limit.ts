import type { RecordedRequest } from "./records.js";

const WINDOW_MS = 1000;

/** What a request counts against: the bot's limit, that of its address if it has no token, or neither. */
export type Payer = "bot" | "address" | "exempt";

export function payerOf({ path, headers }: RecordedRequest, applicationId: string): Payer {
  if (path.startsWith("/interactions/") || path.startsWith(`/webhooks/${applicationId}/`)) return "exempt";
  return headers.authorization ? "bot" : "address";
}

/** Discord does not say how its window moves. This one opens with the first request after the last has closed. */
export class GlobalLimit {
  private readonly windows = new Map<Payer, { closes: number; left: number }>();

  constructor(private readonly perSecond: number) {}

  /** The answer to a request that is one too many. */
  refusal(payer: Payer, now: number): Response | undefined {
    if (payer === "exempt") return undefined;
    let window = this.windows.get(payer);
    if (!window || window.closes <= now) window = { closes: now + WINDOW_MS, left: this.perSecond };
    this.windows.set(payer, window);
    if (window.left-- > 0) return undefined;
    const retry_after = (window.closes - now) / 1000;
    const headers = {
      "Retry-After": String(Math.ceil(retry_after)),
      "X-RateLimit-Global": "true",
      "X-RateLimit-Scope": "global",
    };
    const body = { message: "You are being rate limited.", retry_after, global: true };
    return Response.json(body, { status: 429, headers });
  }
}

import { DefaultRestOptions, REST, type RESTOptions } from "discord.js";
import { Budget } from "./budget.js";

export const REQUESTS_PER_SECOND = 50;

/** The longest that a timer can be set for. */
const NEVER_MS = 2 ** 31 - 1;
/** The library keeps a queue for each channel, webhook and interaction, and by default drops idle ones hourly. */
const SWEEP_MS = 60_000;

type MakeRequest = RESTOptions["makeRequest"];

/** The library's own clock would start while a request waits for the budget. */
async function sendInTime(...[url, init]: Parameters<MakeRequest>): ReturnType<MakeRequest> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), DefaultRestOptions.timeout);
  try {
    return await DefaultRestOptions.makeRequest(url, { ...init, signal: timeout.signal });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Options for all of a process's REST clients, which would otherwise each count the global limit alone. Discord counts
 * requests with the bot's token against the bot, those without against its address, and acknowledgements not at all.
 */
export function restOptions(apiUrl: string | undefined, perSecond: number): Partial<RESTOptions> {
  const [ofBot, ofAddress] = [new Budget(perSecond), new Budget(perSecond)];
  return {
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: SWEEP_MS,
    timeout: NEVER_MS,
    async makeRequest(url, init) {
      if (/\/interactions\/\d+\//.test(url)) return sendInTime(url, init);
      const budget = "Authorization" in (init.headers ?? {}) ? ofBot : ofAddress;
      await budget.take();
      const response = await sendInTime(url, init);
      if (response.status === 429 && response.headers.has("X-RateLimit-Global"))
        budget.rest(Number(response.headers.get("Retry-After")) * 1000);
      return response;
    },
  };
}

const forReplies = new WeakMap<REST, REST>();

/** Replies to interactions are outside the global limit. On the bot's own client they would wait whenever its posts do. */
export function replyingFor(rest: REST): REST {
  const replying =
    forReplies.get(rest) ??
    new REST({
      api: rest.options.api,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: SWEEP_MS,
    });
  forReplies.set(rest, replying);
  return replying;
}

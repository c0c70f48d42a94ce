import { type ErrorCode, errorReply, isErrorCode } from "./errors.js";
import type { RecordedRequest } from "./records.js";

export interface Fault {
  /**
   * Matched against "METHOD /path". A string must match the whole path, where `:name` or `*` stands for one segment,
   * and may leave out the method.
   */
  route: string | RegExp;
  /** An HTTP status, a Discord error code, a reset connection, or no answer at all. */
  kind: 401 | 429 | 500 | 502 | 503 | 504 | ErrorCode | "reset" | "silence";
  /** Carry the request out first, so that only its answer is lost. */
  afterStoring?: boolean;
  /** For a reset: the request is carried out all the same, once this resolves. */
  storedWhen?: Promise<unknown>;
  /** Seconds, for a 429. */
  retryAfter?: number;
  times?: number;
}

/** Asked about every request for which no fault is waiting. */
export type FaultSource = (request: RecordedRequest) => Omit<Fault, "route" | "times"> | undefined;

function matches(route: string | RegExp, { method, path }: RecordedRequest) {
  if (route instanceof RegExp) return `${method} ${path}`.search(route) >= 0;
  const wanted = route.split("/");
  const actual = (route.startsWith("/") ? path : `${method} ${path}`).split("/");
  return wanted.length === actual.length && wanted.every((part, i) => /^[:*]/.test(part) || part === actual[i]);
}

export class Faults {
  private readonly waiting: { fault: Fault; left: number }[] = [];
  source: FaultSource | undefined;

  add(fault: Fault) {
    this.waiting.push({ fault, left: fault.times ?? 1 });
  }

  clear() {
    this.waiting.length = 0;
    this.source = undefined;
  }

  take(request: RecordedRequest) {
    const entry = this.waiting.find(({ fault, left }) => left > 0 && matches(fault.route, request));
    if (entry) entry.left -= 1;
    return entry?.fault ?? this.source?.(request);
  }
}

export function faultResponse(kind: number, retryAfter = 0.01) {
  const { status, body } = isErrorCode(kind)
    ? errorReply(kind)
    : { status: kind, body: { code: 0, message: `${kind}: injected fault` } };
  if (status !== 429) return Response.json(body, { status });
  const headers = { "Retry-After": String(retryAfter), "X-RateLimit-Scope": "user" };
  return Response.json({ ...body, retry_after: retryAfter, global: false }, { status, headers });
}

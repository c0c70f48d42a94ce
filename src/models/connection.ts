import pRetry from "p-retry";
import type { Clock } from "./clock.js";
import type { Meter, Receipt, Usage } from "./contract.js";
import { Failure, type FailureKind, failureIn } from "./failure.js";
import { explain } from "./faults.js";
import { Health } from "./health.js";
import type { Endpoint } from "./providers.js";
import { usageIn } from "./replies.js";
import { Slots } from "./slots.js";
import { type Path, Wire } from "./wire.js";

const RETRIES = 2;
const FIRST_BACK_OFF = 500;
/** A retry with less time than this would only be paid for and time out. */
const LEAST_TIME_TO_ANSWER = 1000;
const WORTH_RETRYING: FailureKind[] = ["unreachable", "broken", "busy", "outage", "garbled"];

export interface Exchange<T> {
  path: Path;
  body: object;
  most: Usage;
  /** Throws a Failure if the body will not do. */
  read(body: unknown, usage: Usage | "unknown"): T;
  /** Makes a result of a failure, if it can. */
  rescue?(failure: Failure): T | undefined;
}

/** Sends one request, with retries. The exchange is made afresh for each, so that it has the latest lessons. */
export type Send = <T extends Result>(exchange: () => Exchange<T>) => Promise<T>;

interface Result {
  ending: Receipt["outcome"];
}

interface Call {
  model: string;
  meter: Meter;
  signal: AbortSignal;
}

/** Everything that the calls to one provider share: slots, health, deadlines, retries and metering. */
export class Connection {
  readonly #wire: Wire;
  readonly #slots: Slots;
  readonly #health: Health;

  constructor(
    readonly endpoint: Endpoint,
    private readonly clock: Clock,
  ) {
    this.#wire = new Wire(endpoint);
    this.#slots = new Slots(endpoint.concurrency);
    this.#health = new Health(clock);
  }

  /** Does `work` in a slot, under one deadline that starts with the slot. */
  call<T>(model: string, meter: Meter, thinks: () => boolean, work: (send: Send) => Promise<T>): Promise<T> {
    const { endpoint, clock } = this;
    const ticket = this.#health.ticket();
    return this.#slots.run(meter.caller, async () => {
      const seconds = thinks() ? endpoint.reasoningTimeoutSeconds : endpoint.timeoutSeconds;
      let admitted = false;
      try {
        await this.#health.admit(model, ticket);
        admitted = true;
        const deadline = clock.now() + seconds * 1000;
        const call = { model, meter, signal: clock.timeout(seconds * 1000) };
        const result = await work((exchange) => this.#retrying(() => this.#request(call, exchange()), deadline));
        this.#health.answered(model);
        return result;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (admitted) this.#health.failed(model, error, meter.caller.purpose);
        throw explain(error, model, endpoint, seconds);
      }
    });
  }

  #retrying<T>(request: () => Promise<T>, deadline: number): Promise<T> {
    return pRetry(request, {
      retries: RETRIES,
      // The wait is ours, since it must heed Retry-After and the deadline.
      minTimeout: 0,
      shouldRetry: async ({ error, retriesConsumed }) => {
        if (!(error instanceof Failure) || !WORTH_RETRYING.includes(error.kind)) return false;
        const backOff = FIRST_BACK_OFF * 2 ** retriesConsumed * (1 + Math.random() / 2);
        const wait = Math.max(backOff, error.complaint.retryAfter ?? 0);
        if (this.clock.now() + wait + LEAST_TIME_TO_ANSWER > deadline) return false;
        await this.clock.sleep(wait);
        return true;
      },
    });
  }

  /** The one way on to the wire: reserved before, and settled once after. */
  async #request<T extends Result>({ model, meter, signal }: Call, exchange: Exchange<T>): Promise<T> {
    if (signal.aborted) throw new Failure("timeout");
    const reservation = await meter.reserve(model, exchange.most);
    const started = this.clock.now();
    let outcome: Receipt["outcome"] = "error";
    let usage: Receipt["usage"] = signal.aborted ? "none" : "unknown";
    try {
      const answer = await this.#wire.post(exchange.path, exchange.body, signal);
      if (typeof answer === "string") {
        if (signal.aborted) outcome = "timeout";
        else if (answer === "unreachable") usage = "none";
        throw new Failure(signal.aborted ? "timeout" : answer);
      }
      const reported = usageIn(answer.body, exchange.path === "/chat/completions");
      const failure = failureIn(answer, this.endpoint.provider);
      const turnedDown = failure && answer.status !== 200 && !failure.mayBeBilled;
      usage = turnedDown && reported === "unknown" ? "none" : reported;
      const result = failure ? exchange.rescue?.(failure) : exchange.read(answer.body, reported);
      if (!result) throw failure;
      outcome = result.ending;
      return result;
    } finally {
      await reservation.settle({ outcome, usage, milliseconds: Math.round(this.clock.now() - started) });
    }
  }
}

import type { Clock } from "./clock.js";
import type { Purpose } from "./contract.js";
import type { Failure } from "./failure.js";
import { isBackground } from "./slots.js";

/** Short, so that a host can resume soon after the operator has added credit. */
const SUSPENSION = 15_000;
const LONGEST_COOLING = 60_000;
/** A late turn is better than several that the autopilot plays. */
const LONGEST_WAIT = 30_000;
/** One time-out may be a busy server, or a model being loaded. */
const SILENCES_TO_GIVE_UP = 2;
const EVERY_MODEL = "";

/** Decides which calls to one provider are not worth sending. */
export class Health {
  readonly #suspended = new Map<string, { failure: Failure; until: number }>();
  readonly #silences = new Map<string, number>();
  readonly #givenUp = new Map<string, { failure: Failure; lastTicket: number }>();
  /** By model, as providers set their rate limits. */
  readonly #cooling = new Map<string, { failure: Failure; until: number }>();
  #tickets = 0;

  constructor(private readonly clock: Clock) {}

  /** Taken on joining the queue. An outage fails only the calls that waited through it, never the next turn's. */
  ticket(): number {
    return ++this.#tickets;
  }

  /** Throws the failure that stands in a call's way. Waits out a short cool-down. */
  async admit(model: string, ticket: number): Promise<void> {
    for (const scope of [EVERY_MODEL, model]) {
      const suspended = this.#suspended.get(scope);
      if (suspended && this.clock.now() < suspended.until) throw suspended.failure;
    }
    const givenUp = this.#givenUp.get(model);
    if (givenUp && ticket <= givenUp.lastTicket) throw givenUp.failure;
    const cooling = this.#cooling.get(model);
    if (!cooling) return;
    const wait = cooling.until - this.clock.now();
    if (wait > 0 && (cooling.failure.complaint.retryAfter ?? 0) > LONGEST_WAIT) throw cooling.failure;
    if (wait > 0) await this.clock.sleep(wait);
  }

  answered(model: string): void {
    this.#silences.delete(model);
    this.#givenUp.delete(model);
  }

  failed(model: string, failure: Failure, purpose: Purpose): void {
    const { kind, complaint } = failure;
    const now = this.clock.now();
    if (["key", "credit", "moved"].includes(kind)) {
      this.#suspended.set(EVERY_MODEL, { failure, until: now + SUSPENSION });
    } else if (kind === "model" || kind === "forbidden") {
      this.#suspended.set(model, { failure, until: now + SUSPENSION });
    } else if (["timeout", "unreachable", "broken", "outage", "busy"].includes(kind)) {
      if (complaint.retryAfter)
        this.#cooling.set(model, { failure, until: now + Math.min(complaint.retryAfter, LONGEST_COOLING) });
      // Reflections, interviews and reshapes that go unanswered must cost no turn its calls.
      if (isBackground(purpose) || purpose === "reshape") return;
      const silences = (this.#silences.get(model) ?? 0) + 1;
      this.#silences.set(model, silences % SILENCES_TO_GIVE_UP);
      if (silences === SILENCES_TO_GIVE_UP) this.#givenUp.set(model, { failure, lastTicket: this.#tickets });
    }
  }
}

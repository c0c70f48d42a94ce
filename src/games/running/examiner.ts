import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { UserError } from "../../common/errors.js";
import { WorldError } from "../../worlds/file/faults.js";
import type { Upload } from "../../worlds/upload.js";
import type { Examined, Finding } from "./examining.js";

const ENTRY = new URL(import.meta.url.endsWith(".ts") ? "examining-from-source.js" : "examining.js", import.meta.url);
/** A host who is mending a file soon sends it again. After that, the thread's memory is given back. */
const IDLE_MS = 60_000;
/** Every server's uploads wait behind the one that is being checked. */
export const TIME_LIMIT_MS = 30_000;
const HEAP_MB = 512;

const TOO_SLOW = "That file took too long to check. Try again, or make the world smaller.";
const TOO_BIG = "That file took too much memory to check. Make the world smaller.";
const STOPPED = "The check of that file stopped before it was done. Try again.";

/** Checks uploads one at a time in another thread, which is replaced if it dies or hangs. */
export class Examiner {
  readonly #inTurn = pLimit(1);
  #thread: Worker | undefined;
  /** The time limit while the thread works, and the wait to dismiss it while it does not. */
  #timer: NodeJS.Timeout | undefined;
  #settle: ((outcome: Finding | Error) => void) | undefined;

  constructor(
    private readonly entry: URL = ENTRY,
    private readonly heapMb: number = HEAP_MB,
  ) {}

  async examine(upload: Upload): Promise<Examined> {
    const outcome = await this.#inTurn(() => this.#ask(upload));
    if (outcome instanceof Error) throw outcome;
    if ("faults" in outcome) throw new WorldError(outcome.faults);
    if ("refusal" in outcome) throw new UserError(outcome.refusal);
    return outcome;
  }

  #ask(upload: Upload): Promise<Finding | Error> {
    return new Promise((resolve) => {
      this.#thread ??= this.#spawn();
      this.#thread.ref();
      this.#thread.postMessage(upload);
      this.#settle = resolve;
      this.#dismissAfter(TIME_LIMIT_MS);
    });
  }

  #spawn(): Worker {
    const thread = new Worker(this.entry, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: this.heapMb } });
    // One that was dismissed can still be heard from, while another has the next upload.
    const lose = (outcome: Error): void => {
      if (thread === this.#thread) this.#dismiss(outcome);
    };
    thread.on("message", (finding: Finding) => {
      if (thread !== this.#thread) return;
      thread.unref();
      this.#dismissAfter(IDLE_MS);
      this.#settle?.(finding);
    });
    // Any other error is a bug, and goes on to the operator's log.
    thread.on("error", (error: NodeJS.ErrnoException) =>
      lose(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? new UserError(TOO_BIG) : error),
    );
    thread.on("exit", () => lose(new UserError(STOPPED)));
    return thread;
  }

  #dismissAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#dismiss(new UserError(TOO_SLOW)), milliseconds).unref();
  }

  /** `outcome` is for an upload that is still waiting for its answer. */
  #dismiss(outcome: Error): void {
    clearTimeout(this.#timer);
    void this.#thread?.terminate();
    this.#thread = undefined;
    this.#settle?.(outcome);
  }
}

const shared = new Examiner();

/** A large upload takes seconds that other servers' commands do not have. */
export const examine = (upload: Upload): Promise<Examined> => shared.examine(upload);

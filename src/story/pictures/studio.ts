import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import type { Answer, Job, Order } from "./worker.js";

export interface Painting {
  png: Buffer;
  key: string[];
}

export const PAINTINGS_KEPT = 64;

const ENTRY = new URL(import.meta.url.endsWith(".ts") ? "worker-from-source.js" : "worker.js", import.meta.url);

/** One thread that does all the drawing. It holds the process open only while it has work. */
class Studio {
  readonly #worker = new Worker(ENTRY, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 6 } });
  readonly #waiting = new Map<number, { resolve(painting: Painting): void; reject(error: unknown): void }>();
  #orders = 0;
  closed = false;

  constructor() {
    this.#worker.on("message", (answer: Answer) => this.#settle(answer));
    this.#worker.on("error", (error) => this.#close(error));
    this.#worker.on("exit", () => this.#close(new Error("The thread that draws pictures has stopped.")));
  }

  order(job: Job, urgent: boolean): Promise<Painting> {
    return new Promise((resolve, reject) => {
      const id = this.#orders++;
      this.#worker.postMessage({ id, job, urgent } satisfies Order);
      this.#waiting.set(id, { resolve, reject });
      this.#worker.ref();
    });
  }

  #settle(answer: Answer): void {
    const caller = this.#waiting.get(answer.id);
    this.#waiting.delete(answer.id);
    if (this.#waiting.size === 0) this.#worker.unref();
    if ("error" in answer) caller?.reject(new Error(`A picture could not be drawn: ${answer.error}`));
    else caller?.resolve({ png: Buffer.from(answer.png), key: answer.key });
  }

  #close(error: unknown): void {
    this.closed = true;
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}

let studio: Studio | undefined;
const recent = new LRUCache<string, Promise<Painting>>({ max: PAINTINGS_KEPT });

function commission(job: Job, key: string, urgent: boolean): Promise<Painting> {
  if (!studio || studio.closed) studio = new Studio();
  return studio.order(job, urgent).catch((error: unknown) => {
    recent.delete(key);
    throw error;
  });
}

/** The answer is shared with later callers: do not change it. */
export function paint(job: Job, urgent = false): Promise<Painting> {
  const key = JSON.stringify(job);
  const painting = recent.get(key) ?? commission(job, key, urgent);
  recent.set(key, painting);
  return painting;
}

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Summary } from "./summary.js";
import type { Job } from "./trials.js";

/** Plays the jobs on every core. The results keep the jobs' order, so the number of cores changes no figure. */
export async function playAll(jobs: Job[], onProgress: (done: number) => void): Promise<(Summary | null)[]> {
  const results: (Summary | null)[] = [];
  const queue = jobs.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    const worker = fork(new URL("./worker.ts", import.meta.url));
    worker.on("exit", (code) => code && worker.emit("error", new Error("A game crashed; its error is above.")));
    for (const [index, job] of queue) {
      worker.send(job);
      const [{ summary }] = await once(worker, "message");
      results[index] = summary;
      onProgress(++done);
    }
    worker.disconnect();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

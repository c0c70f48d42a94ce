import { availableParallelism } from "node:os";
import { range } from "es-toolkit";
import { Piscina } from "piscina";
import type { GameResult } from "../result.js";
import type { Experiment, Trial } from "./plan.js";

const ENTRY = new URL(import.meta.url.endsWith(".ts") ? "thread-from-source.js" : "thread.js", import.meta.url);
/** A thread takes as long to start as several games take to play. */
const GAMES_FOR_A_THREAD = 8;

export interface Course {
  onResult(result: GameResult): void;
  /** No game or turn is begun once it is aborted. */
  signal: AbortSignal;
  /** How many games at once. */
  parallel?: number;
}

/** Plays games with no model in them, on every core. */
export async function playInMemory(experiment: Experiment, trials: Trial[], course: Course): Promise<void> {
  if (trials.length === 0) return;
  const { onResult, signal, parallel = Number.POSITIVE_INFINITY } = course;
  const threads = Math.min(parallel, availableParallelism(), Math.ceil(trials.length / GAMES_FOR_A_THREAD));
  const pool = new Piscina<Trial, GameResult>({
    filename: ENTRY.href,
    workerData: experiment,
    minThreads: threads,
    maxThreads: threads,
  });
  const queue = trials.values();
  async function feed(): Promise<void> {
    for (const trial of queue) {
      if (signal.aborted) return;
      onResult(await pool.run(trial));
    }
  }
  try {
    // Two for each thread, so that none waits while a result is being written.
    await Promise.all(range(threads * 2).map(feed));
  } finally {
    await pool.destroy();
  }
}

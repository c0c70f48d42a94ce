import { clamp, range } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import type { Course } from "./in-memory.js";
import type { Experiment, Trial } from "./plan.js";
import type { Purse } from "./purse.js";
import { type Halt, type Laboratory, StoredGame } from "./stored-game.js";

const USUAL_AT_ONCE = 4;

export interface StoredCourse extends Course {
  run: string;
  purse: Purse;
  /** What the dearest game should cost, in micro-dollars. */
  dearest: number;
}

interface Pass {
  halt?: Halt;
  unfinished: Trial[];
}

/** After one game has halted no other is begun, and those under way go on as far as they can. */
async function playSome(
  lab: Laboratory,
  experiment: Experiment,
  trials: Trial[],
  course: StoredCourse,
  atOnce: number,
): Promise<Pass> {
  const { run, purse, signal, onResult } = course;
  const waiting = [...trials];
  const halted: { trial: Trial; halt: Halt }[] = [];
  const { store, log } = lab.games.desk;
  async function playOne(trial: Trial, budget: number): Promise<Halt | undefined> {
    const game = await StoredGame.open(lab, run, experiment, trial);
    const halt = await game.play(budget, signal);
    const [{ microDollars }, result] = await Promise.all([game.record(), halt ? undefined : game.result()]);
    purse.settle(trial.key, microDollars);
    if (result) onResult(result);
    return halt;
  }
  async function playInTurn(): Promise<void> {
    while (halted.length === 0 && !signal.aborted) {
      const trial = waiting.shift();
      if (!trial) return;
      const budget = purse.lend(trial.key, atOnce);
      // One game's fault must not cut off the calls that others have under way.
      const halt = await store.availability
        .patiently(() => playOne(trial, budget))
        .catch((err: unknown): Halt => {
          if (err instanceof UserError) return { kind: "fault", reason: err.message };
          log.error({ err }, `Game ${trial.number} failed.`);
          return { kind: "fault", reason: `Game ${trial.number} failed, and the log has the cause.` };
        });
      if (halt) halted.push({ trial, halt });
    }
  }
  await Promise.all(range(atOnce).map(playInTurn));
  const gravest = halted.find(({ halt }) => halt.kind !== "share") ?? halted[0];
  return { halt: gravest?.halt, unfinished: [...halted.map(({ trial }) => trial), ...waiting] };
}

/** Plays games through the database, several at once. Resolves to why some are left, if any are. */
export async function playStored(
  lab: Laboratory,
  experiment: Experiment,
  trials: Trial[],
  course: StoredCourse,
): Promise<Halt | undefined> {
  const { purse, dearest, parallel = USUAL_AT_ONCE } = course;
  const affordable = dearest > 0 ? Math.floor(purse.left / dearest) : parallel;
  const atOnce = clamp(Math.min(affordable, trials.length), 1, parallel);
  const { halt, unfinished } = await playSome(lab, experiment, trials, course, atOnce);
  if (halt?.kind !== "share" || atOnce === 1) return halt;
  // The last of the money goes to one game at a time, so that it finishes some and does not begin many.
  return (await playSome(lab, experiment, unfinished, course, 1)).halt;
}

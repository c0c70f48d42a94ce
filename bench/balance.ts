import { availableParallelism, cpus } from "node:os";
import { Command, Option } from "commander";
import { range } from "es-toolkit";
import { playAll } from "./balance/pool.js";
import { report, SIZES } from "./balance/report.js";
import { CONTROLS, type Job, SIZED_TRIALS, TRIAL_NAMES, type Trial } from "./balance/trials.js";
import { count } from "./count.js";

const {
  games,
  trial: chosen,
  players: size,
} = new Command("bench:balance")
  .description("Plays seeded games between scripted minds, and holds them against the balance targets.")
  .option("--games <n>", "seeds for each row", count, 500)
  .addOption(new Option("--trial <name>", "play only this trial and its control").choices(TRIAL_NAMES))
  .addOption(
    new Option("--players <n>", "play only this size, in the trials that have sizes").choices(SIZES.map(String)),
  )
  .parse()
  .opts<{ games: number; trial?: Trial; players?: string }>();

const batch = (trial: Trial, players = 0): Job[] => range(games).map((seed) => ({ trial, players, seed }));

const wanted = ({ trial, players }: Job): boolean =>
  (!chosen || trial === chosen || trial === CONTROLS[chosen]) && (!size || players === 0 || players === Number(size));

const jobs = [
  ...SIZES.flatMap((players) => SIZED_TRIALS.flatMap((trial) => batch(trial, players))),
  ...TRIAL_NAMES.filter((trial) => !SIZED_TRIALS.includes(trial)).flatMap((trial) => batch(trial)),
].filter(wanted);

const started = performance.now();
const summaries = await playAll(jobs, (done) => {
  if (process.stderr.isTTY)
    process.stderr.write(`\r${done} of ${jobs.length} games${done === jobs.length ? "\n" : ""}`);
});
const seconds = Math.round((performance.now() - started) / 1000);

console.log(
  report((trial, players = 0) =>
    summaries.filter((_, index) => jobs[index]?.trial === trial && jobs[index].players === players),
  ),
);
console.log(
  `\n${games} seeds a row, ${seconds} s on ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}.`,
);

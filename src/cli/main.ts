#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { stackOf, UserError } from "../common/errors.js";
import { MAX_SEED } from "../engine/chance.js";
import { MAX_SECONDS } from "../games/timing.js";
import type { Clock } from "../worlds/world.js";
import { fileName, wholeNumber } from "./arguments.js";
import { addEnv } from "./commands/env.js";
import { addExperiment } from "./commands/experiment.js";
import { addExplain } from "./commands/explain.js";
import { addFork } from "./commands/fork.js";
import { pointingAtDoctor } from "./doctor/advice.js";
import type { PlayOptions } from "./play.js";
import type { ReplayOptions } from "./replay.js";
import { withoutSecrets } from "./secrets.js";
import { readSettings, readSource } from "./settings.js";

// Each subcommand is loaded when it is used, so that --help is quick and `play` never loads discord.js.
async function bot(): Promise<void> {
  const { runBot } = await import("./bot.js");
  process.exitCode = await pointingAtDoctor(() => runBot(readSettings()));
}

async function play(world: string | undefined, options: PlayOptions): Promise<void> {
  process.exitCode = await (await import("./play.js")).runPlay(await pointingAtDoctor(readSettings), world, options);
}

async function replay(game: string | undefined, options: ReplayOptions): Promise<void> {
  process.exitCode = await (await import("./replay.js")).runReplay(readSource(), game, options);
}

const program = new Command("castaways")
  .description(
    "Language models stranded on an island.\nWith no command: the bot if DISCORD_TOKEN is set, or else a game in the terminal.",
  )
  .showHelpAfterError("Run with --help for the usage.")
  .exitOverride();

program.command("bot").description("run the Discord bot").action(bot);

program
  .command("worker")
  .description("play turns for a bot that uses PostgreSQL; run as many as you need")
  .action(async () => {
    const { runWorker } = await import("./worker.js");
    await pointingAtDoctor(() => runWorker(readSettings()));
  });

program
  .command("play")
  .description("play one game in the terminal")
  .argument("[world]", "a world file, or the name of one in worlds/ (default: island)")
  .option(
    "--seed <n>",
    "the same seed gives the same map and, with scripted minds, the same game",
    wholeNumber(0, MAX_SEED),
  )
  .option("--agents <n>", "how many of the cast play", wholeNumber(1, 1000))
  .option("--turns <n>", "end the game after this many turns", wholeNumber(1, 1_000_000))
  .option("--language <name>", "what models speak, such as Spanish or zh (default: the world's own)")
  .addOption(
    new Option("--clock <kind>", "with free, a turn does not wait for a slow model (default: the world's own)").choices(
      ["step", "free"] satisfies Clock[],
    ),
  )
  .option("--pace <seconds>", "least time between turns; 0 plays straight through", wholeNumber(0, MAX_SECONDS))
  .option("--json", "print the events and a summary as JSON Lines")
  .option("--trace", "write each prompt and reply to a file in the data folder")
  .option("--trace-file <file>", "write them to this file; as JSON Lines if it ends in .jsonl", fileName("trace.txt"))
  .action(play);

program
  .command("replay")
  .description("show a stored game, or list the recent ones")
  .argument("[game]", 'its id, the start of it, or "last"')
  .option("--verify", "run its inputs again, with no model, and compare the events and the state")
  .option(
    "--html <file>",
    "write it as one web page, with the map, in place of printing the story",
    fileName("replay.html"),
  )
  .option("--json", "print the events and a summary as JSON Lines")
  .action(replay);

program
  .command("check")
  .description("check a world file")
  .argument("<file>")
  .option("--json", "print the world as it is understood")
  .action(async (file: string, options: { json?: boolean }) => (await import("./check.js")).runCheck(file, options));

for (const add of [addExperiment, addExplain, addFork, addEnv]) add(program);

program
  .command("doctor")
  .description("check the settings, the database, the Discord token and each model")
  .action(async () => {
    process.exitCode = await (await import("./doctor/index.js")).runDoctor();
  });

program
  .command("backup")
  .description("write all stored data to one file, also while the bot runs")
  .argument("<file>", "such as castaways.jsonl.gz", fileName("castaways.jsonl.gz"))
  .action(async (file: string) => (await import("./backup.js")).runBackup(readSource(), file));

program
  .command("restore")
  .description("put a backup into a new data folder, or an empty PostgreSQL database")
  .argument("<file>")
  .action(async (file: string) => (await import("./backup.js")).runRestore(readSource(), file));

// The log may be on a disk that has filled up, which games outlive.
process.stderr.on("error", () => {});

// A reader such as `head` may close the pipe early, which must not hide a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 1),
);

try {
  if (process.argv.length > 2) await program.parseAsync();
  else await ((await pointingAtDoctor(readSettings)).discordToken ? bot() : play(undefined, {}));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(withoutSecrets(error instanceof UserError ? `castaways: ${error.message}` : stackOf(error)));
    process.exitCode = error instanceof UserError ? 2 : 1;
  }
}
// A model call may still be under way, and its answer is no longer wanted.
process.stdout.write("", () => process.exit());

import type { Command } from "commander";
import { wholeNumber } from "../arguments.js";
import type { EnvCommandOptions } from "../env.js";
import { listed } from "../environment.js";

const names = (text: string, earlier: string[] = []): string[] => [...earlier, ...listed(text)];

export function addEnv(program: Command): void {
  program
    .command("env")
    .description("let a program drive a world: reset, step and tools as JSON Lines on standard input and output")
    .argument("[world]", "a world file, or the name of one in worlds/ (default: island)")
    .option(
      "--drive <names>",
      "the seats that it decides for, such as Mara,Bo; the rest are scripted (default: all)",
      names,
    )
    .option("--agents <n>", "how many of the cast play", wholeNumber(1, 1000))
    .option("--turns <n>", "end each game after this many turns", wholeNumber(1, 1_000_000))
    .option("--off <names>", "mechanisms to switch off, such as gossip,scarcity", names)
    .addHelpText("after", '\nSend {"op":"describe"} or {"op":"reset","seed":7} first. docs/library.md has the rest.')
    .action(async (world: string | undefined, options: EnvCommandOptions) =>
      (await import("../env.js")).runEnv(world, options),
    );
}

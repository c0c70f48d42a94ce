import type { Command } from "commander";
import { wholeNumber } from "../arguments.js";
import type { ExplainOptions } from "../explain.js";
import { readSource } from "../settings.js";

const MOST_DEPTH = 100;
const MOST_TURNS = 1_000_000;

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("show the chain of causes behind an event of a stored game, or list its notable events")
    .argument("[game]", 'its id, the start of it, or "last"')
    .argument("[event...]", "its number, or a few of its words")
    .option(
      "--turn <n>",
      "list all the events of this turn, or look for the words only in it",
      wholeNumber(0, MOST_TURNS),
    )
    .option(
      "--depth <n>",
      "show every cause up to this many links back, however long that is",
      wholeNumber(1, MOST_DEPTH),
    )
    .option("--json", "print the events and their links as JSON Lines")
    .action(async (game: string | undefined, words: string[], options: ExplainOptions) => {
      const { runExplain } = await import("../explain.js");
      await runExplain(readSource(), game, words.join(" "), options);
    });
}

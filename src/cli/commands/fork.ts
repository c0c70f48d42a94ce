import { type Command, InvalidArgumentError } from "commander";
import { MAX_SECONDS } from "../../games/timing.js";
import { each, fileName, wholeNumber } from "../arguments.js";
import { pointingAtDoctor } from "../doctor/advice.js";
import type { ForkOptions } from "../fork.js";
import { readSettings } from "../settings.js";

/** Commander would take the next option for the words that were left out. */
function words(example: string): (text: string) => string {
  return (text) => {
    if (text.trim() && !text.startsWith("-")) return text.trim();
    throw new InvalidArgumentError(`Give one such as ${example}.`);
  };
}

function oneAct(text: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("A fork takes one act. Type others at its prompt.");
  return words('"storm"')(text);
}

export function addFork(program: Command): void {
  program
    .command("fork")
    .description("play a stored game on from any turn, with one thing changed")
    .argument("<game>", 'its id, the start of it, or "last"')
    .requiredOption("--turn <n>", "the first turn that is played afresh", wholeNumber(1, 1_000_000))
    .option("--model <[name=]model>", "another model, for one character or for all", each(words("Bo=scripted")))
    .option("--act <power>", 'a power of the host\'s, such as "storm" or "drop C4 3 wood"', oneAct)
    .option("--off <mechanism>", "switch off gossip, memory, sight or another mechanism", each(words("gossip")))
    .option("--pace <seconds>", "least time between turns; 0 plays straight through", wholeNumber(0, MAX_SECONDS))
    .option("--json", "print the events from that turn on, and a summary, as JSON Lines")
    .option("--trace", "write each prompt and reply to a file in the data folder")
    .option("--trace-file <file>", "write them to this file; as JSON Lines if it ends in .jsonl", fileName("trace.txt"))
    .action(async (game: string, options: ForkOptions) => {
      const { runFork } = await import("../fork.js");
      process.exitCode = await runFork(await pointingAtDoctor(readSettings), game, options);
    });
}

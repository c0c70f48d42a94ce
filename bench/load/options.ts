import { Command, InvalidArgumentError, Option } from "commander";
import { count } from "../count.js";
import type { Habits } from "./members.js";

export interface Options extends Habits {
  idleServers: number;
  modelSeconds: number;
  minutes: number;
  warmUp: number;
  spread: number;
  /** The global limit, on both sides. */
  limit: number;
  seed: number;
  /** Unset, it runs on the embedded database. */
  workers?: number;
  check?: boolean;
  profile?: string;
}

const NO_LIMIT = 1_000_000;
/** Each game's first posts need some 20 requests, for its webhooks, board and threads. */
const STARTS_A_SECOND = 2;

function amount(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("Give a number, 0 or more.");
  return Number(text);
}

export function readOptions(): Options {
  const flatOut = { games: 40, pace: 1, modelSeconds: 0, commands: 0, players: 0, limit: NO_LIMIT, warmUp: 20 };
  const given = new Command("bench:load")
    .description("Runs many games in the built bot, against the loopback stand-ins, and measures it. Linux only.")
    .option("--games <n>", "how many run at once, each in a server of its own", count, 200)
    .option("--idle-servers <n>", "how many more it is in, with 20 channels each and no game", amount, 0)
    .option("--pace <seconds>", "between turns", count, 45)
    .option("--model-seconds <n>", "how long the model takes to answer", amount, 2)
    .option("--minutes <n>", "how long it measures, after the warm-up", amount, 10)
    .option("--spread <seconds>", "over which the first games start (default: one pace)", count)
    .option("--warm-up <seconds>", "before it measures (default: a pace, and half a second for each game)", amount)
    .option("--commands <n>", "a second, from spectators and hosts in all servers (default: 1 for 100 games)", amount)
    .option("--players <share>", "of games that a member joins and plays", amount, 0.1)
    .option("--turns <n>", "hosts stop each game after 1 to n turns (default: it is played to its end)", count)
    .option("--limit <n>", "Discord's requests a second, which the stand-in enforces and the bot is told", count, 50)
    .addOption(
      new Option("--flat-out", "40 games at a pace of 1, an instant model, no commands, no limit").implies(flatOut),
    )
    .option("--workers <n>", "run on PostgreSQL, with this many workers. With 0 the bot plays the turns", amount)
    .option("--seed <n>", "for the maps, the talk and the commands", count, 1)
    .option("--profile <folder>", "have the bot write CPU profiles there")
    .option("--check", "exit with 1 if a target is missed")
    .parse()
    .opts<Omit<Options, "warmUp" | "spread" | "commands"> & Partial<Options>>();
  const { games, pace, spread = pace } = given;
  return { spread, commands: games / 100, warmUp: pace + Math.max(spread, games / STARTS_A_SECOND), ...given };
}

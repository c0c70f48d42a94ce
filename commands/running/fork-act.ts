import { UserError } from "../../src/common/errors.js";
import { echo, oneOf } from "../../src/common/text.js";
import type { Game } from "../../src/games/game.js";
import { broadcast } from "../broadcast.js";
import { type Command, type Context, runCommand } from "../command.js";
import { god } from "../god/index.js";
import { confirm } from "../god/reshape.js";
import { forAnyWorld, worksIn } from "../needs.js";
import { parseLine } from "../parse-line.js";
import { gameHere } from "../shared.js";
import { storm } from "../storm.js";

const CHANGE_NOTHING = ["god inspect", "god why", "god confirm"];
const POWERS = forAnyWorld(
  [storm, broadcast, ...god].filter(({ name, hidden }) => !hidden && !CHANGE_NOTHING.includes(name)),
);

const shortName = ({ name }: Command): string => name.replace(/^god /, "");

/** Such as "storm" and "drop". */
export const powersIn = (game: Game): string[] => POWERS.filter((power) => worksIn(game, power)).map(shortName);

/** One of the host's powers, to use in the channel's game. `said` gets its reply. */
export interface Act {
  use(): Promise<void>;
  said: string[];
}

/** Reads a power as it is typed at the terminal's prompt. The slash and the word "god" can be left out. */
export function readAct(context: Context, typed: string): Act {
  const [word = "", ...rest] = typed
    .trim()
    .replace(/^\/?(god\s+)?/i, "")
    .split(/\s+/);
  const power = POWERS.find((one) => shortName(one) === word.toLowerCase());
  const said: string[] = [];
  async function use(): Promise<void> {
    const before = await gameHere(context);
    if (!power) {
      const powers = powersIn(before);
      const cure = powers.length > 0 ? `Begin with ${oneOf(powers)}.` : "This world has none, so leave the act out.";
      throw new UserError(`${echo(typed)} is not one of the host's powers. ${cure}`);
    }
    const reply = await runCommand(power, context, parseLine([power.name, ...rest].join(" "), [power]).values);
    // Words for reshaping the land are only previewed, and there is no later moment to confirm them in.
    const isPreview = (await gameHere(context)).record.version === before.record.version;
    said.push(...(isPreview ? await runCommand(confirm, context, {}) : reply).lines);
  }
  return { use, said };
}

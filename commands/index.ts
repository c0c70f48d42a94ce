import { alliances } from "./alliances.js";
import { watching } from "./audience/index.js";
import { broadcast } from "./broadcast.js";
import type { Command } from "./command.js";
import { god } from "./god/index.js";
import { helpFor } from "./help.js";
import { map } from "./map.js";
import { forAnyWorld } from "./needs.js";
import { playing } from "./play/index.js";
import { privacy } from "./privacy/index.js";
import { promises } from "./promises.js";
import { recap } from "./recap.js";
import { reputation } from "./reputation.js";
import { rumours } from "./rumours.js";
import { running } from "./running/index.js";
import { status } from "./status.js";
import { storm } from "./storm.js";
import { trades } from "./trades.js";

const commands = forAnyWorld([
  ...running,
  storm,
  broadcast,
  ...god,
  ...playing,
  map,
  status,
  recap,
  alliances,
  trades,
  promises,
  rumours,
  reputation,
  ...watching,
  ...privacy,
]);

const isTyped = ({ hidden }: Command): boolean => !hidden;
const help = helpFor(commands.filter(isTyped));

/** All that can be typed. */
export const COMMANDS: Command[] = [...commands.filter(isTyped), help];

/** It also finds those that only buttons and menus run. */
export function commandNamed(name: string): Command | undefined {
  return [...commands, help].find((command) => command.name === name);
}

/** Descriptions of the commands that hold subcommands. */
export const GROUPS: Record<string, string> = {
  island: "Run the game in this channel",
  god: "Meddle with the world",
  cast: "Add, change and remove characters",
  schedule: "Make things happen in this channel by the clock",
  server: "Settings for the whole server",
  privacy: "See, download or erase what is stored about you",
};

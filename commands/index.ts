import { act } from "./act.js";
import { alliances } from "./alliances.js";
import { broadcast } from "./broadcast.js";
import type { Command } from "./command.js";
import { god } from "./god.js";
import { helpFor } from "./help.js";
import { island } from "./island.js";
import { join } from "./join.js";
import { leave } from "./leave.js";
import { map } from "./map.js";
import { me } from "./me.js";
import { promises } from "./promises.js";
import { recap } from "./recap.js";
import { reputation } from "./reputation.js";
import { rumours } from "./rumours.js";
import { say } from "./say.js";
import { status } from "./status.js";
import { storm } from "./storm.js";
import { trades } from "./trades.js";

const commands = [
  ...island,
  storm,
  broadcast,
  ...god,
  join,
  me,
  act,
  say,
  leave,
  map,
  status,
  recap,
  alliances,
  trades,
  promises,
  rumours,
  reputation,
];

export const COMMANDS: Command[] = [...commands, helpFor(commands)];

/** Descriptions of the commands that hold subcommands. */
export const GROUPS: Record<string, string> = { island: "Run the game in this channel", god: "Meddle with the world" };

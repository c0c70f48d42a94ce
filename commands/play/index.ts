import { act } from "../act.js";
import type { Command } from "../command.js";
import { join } from "../join.js";
import { leave } from "../leave.js";
import { me } from "../me.js";
import { say } from "../say.js";

export const playing: Command[] = [join, me, act, say, leave];

import { act, custom } from "../act.js";
import type { Command } from "../command.js";
import { join, takeOver } from "../join.js";
import { leave, leaveByButton } from "../leave.js";
import { details, me } from "../me.js";
import { say, sayByButton } from "../say.js";
import { deal, send } from "./deal.js";
import { kickCommand, muteCommand, playersCommand } from "./hosts.js";
import { more, remind, undo } from "./more.js";
import { answer, pass, pickMove, pickPlan } from "./planning.js";
import { askHost, listeners, whisper } from "./whispering.js";

const planning = [pickPlan, pickMove, custom, details, more, undo, pass];
const talking = [sayByButton, listeners, whisper, askHost, deal, send, answer];
const membership = [takeOver, remind, leaveByButton, kickCommand, muteCommand, playersCommand];

export const playing: Command[] = [join, me, act, say, leave, ...planning, ...talking, ...membership];

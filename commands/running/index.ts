import type { Command } from "../command.js";
import { island } from "../island.js";
import { adjusting } from "./adjust.js";
import { casting } from "./cast.js";
import { fork } from "./fork.js";
import { scheduling } from "./schedule.js";
import { server } from "./server.js";

export const running: Command[] = [...island, fork, ...adjusting, ...casting, ...scheduling, ...server];

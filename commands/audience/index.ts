import type { Command } from "../command.js";
import { interviewing } from "./interview.js";
import { predicting } from "./predict.js";
import { tables } from "./tables.js";
import { voting } from "./vote.js";

export const watching: Command[] = [...predicting, ...voting, ...interviewing, tables];

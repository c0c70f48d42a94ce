import type { Command } from "../command.js";

export const watching: Command[] = [];

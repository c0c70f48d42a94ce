import type { Command } from "../command.js";

export const delivery: Command[] = [];

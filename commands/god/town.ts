import type { Command } from "../command.js";

export const town: Command[] = [];

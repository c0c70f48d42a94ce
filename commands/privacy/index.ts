import type { Command } from "../command.js";

export const privacy: Command[] = [];

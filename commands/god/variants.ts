import type { Command } from "../command.js";

export const variants: Command[] = [];

import type { Command } from "../command.js";

export const forge: Command[] = [];

import type { Command } from "../command.js";
import { island } from "../island.js";

export const running: Command[] = [...island];

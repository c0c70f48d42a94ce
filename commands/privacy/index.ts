import type { Command } from "../command.js";
import { about } from "./about.js";
import { eraseMember, eraseServer } from "./erase.js";
import { exportMember } from "./export.js";
import { filter } from "./filter.js";

export const privacy: Command[] = [about, exportMember, eraseMember, filter, eraseServer];

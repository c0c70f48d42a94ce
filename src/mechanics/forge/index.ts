import type { Mechanic } from "../../engine/mechanic.js";
import { foe } from "./foe.js";
import { goal } from "./goal/index.js";
import { roles } from "./roles.js";
import { team } from "./team/index.js";

export const FORGE: Mechanic[] = [roles, foe, goal, team];

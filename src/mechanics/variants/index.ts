import type { Mechanic } from "../../engine/mechanic.js";
import { regrowth } from "./regrowth.js";
import { skills } from "./skills.js";

/** `regrowth` follows all that raise a yield, so that a stock is the last word on it. */
export const VARIANTS: Mechanic[] = [skills, regrowth];

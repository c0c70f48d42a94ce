import type { Mechanic } from "../../engine/mechanic.js";
import { market } from "./archipelago/market.js";
import { peddling } from "./archipelago/peddling.js";
import { tribes } from "./archipelago/tribes.js";
import { regrowth } from "./regrowth.js";
import { skills } from "./skills.js";
import { ark } from "./volcano/ark.js";
import { duties } from "./volcano/duties.js";
import { lava } from "./volcano/lava.js";

/** `regrowth` follows all that raise a yield, so that a stock is the last word on it. */
export const VARIANTS: Mechanic[] = [skills, regrowth, market, tribes, peddling, lava, ark, duties];

import type { Mechanic } from "../../engine/mechanic.js";

export const DELIVERY: Mechanic[] = [];

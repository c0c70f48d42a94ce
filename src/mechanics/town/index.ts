import type { Mechanic } from "../../engine/mechanic.js";

export const TOWN: Mechanic[] = [];

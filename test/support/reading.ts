import { Vocabulary } from "../../src/minds/vocabulary.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf } from "../../src/worlds/world.js";

export const rules = rulesOf(castWorld(loadWorld()));

/** Mara's words, on turn 7. */
export const words = new Vocabulary(rules, { Mara: "Mara", Bo: "Bo", p1: "Ada King" }, "Mara", 7);

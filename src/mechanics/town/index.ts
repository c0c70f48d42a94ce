import type { Mechanic } from "../../engine/mechanic.js";
import { charity } from "./charity.js";
import { town } from "./chronicle/index.js";
import { departures } from "./departures.js";
import { earshot } from "./earshot.js";
import { groups } from "./groups.js";
import { imitation } from "./imitation.js";
import { invention } from "./invention/index.js";
import { landscape } from "./landscape.js";
import { livelihood } from "./livelihood/index.js";
import { lore } from "./lore/index.js";
import { stores } from "./stores/index.js";
import { techniques } from "./techniques.js";
import { wear } from "./wear.js";
import { winter } from "./winter.js";

/** `invention` comes before `livelihood`, so that a project goes ahead of the daily round. */
export const TOWN: Mechanic[] = [
  ...[landscape, earshot, wear, winter, techniques, imitation, stores],
  ...[invention, livelihood, charity, groups, departures, lore, town],
];

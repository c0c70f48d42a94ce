import { z } from "zod";
import { loadWorld as loadFile } from "../../worlds/load.js";
import { switchOff } from "../../worlds/switches.js";
import { castWorld, type World } from "../../worlds/world.js";
import { checked } from "./checked.js";

export interface WorldOptions {
  /** How many of the cast play. */
  agents?: number;
  /** Ends the game sooner than the world would. */
  turns?: number;
  /** Mechanisms or mechanics to switch off, as in an experiment. */
  off?: string[];
}

const Options = z.strictObject({
  agents: z.int().optional(),
  turns: z.int().min(1).optional(),
  off: z.array(z.string()).default([]),
});

/** Takes a world file's path, or the name of one in worlds/. */
export function loadWorld(pathOrName?: string, options: WorldOptions = {}): World {
  const { off, ...size } = checked(Options, options, "options");
  return switchOff(castWorld(loadFile(checked(z.string().optional(), pathOrName, "world")), size), off);
}

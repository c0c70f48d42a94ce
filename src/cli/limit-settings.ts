import { z } from "zod";
import type { Limits } from "../games/limits.js";
import { Count, checked, type Environment } from "./environment.js";

const Variables = z.object({
  CASTAWAYS_GAMES_PER_SERVER: Count.default(25),
  CASTAWAYS_COMMANDS_PER_MINUTE: Count.default(120),
});

export function readLimits(given: Environment): Limits {
  const variables = checked(Variables, given);
  return {
    gamesPerServer: variables.CASTAWAYS_GAMES_PER_SERVER,
    commandsPerMinute: variables.CASTAWAYS_COMMANDS_PER_MINUTE,
  };
}

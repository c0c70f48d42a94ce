import { z } from "zod";
import type { Budget } from "../games/spending.js";
import { Count, checked, type Environment } from "./environment.js";

const Variables = z.object({ CASTAWAYS_MAX_CALLS: Count.default(500) });

export function readBudget(given: Environment): Budget {
  return { callsPerGame: checked(Variables, given).CASTAWAYS_MAX_CALLS };
}

import type { Rules } from "../../../engine/rules.js";
import type { Policy } from "../../policies/policy.js";
import { TRADER } from "./archipelago.js";
import { VILLAGER } from "./volcano.js";

/** The worlds that are played with the island's parts, but for other ends. */
export const variantFor = (rules: Rules): Policy | undefined =>
  [TRADER, VILLAGER].find(({ mechanic }) => rules.has({ id: mechanic }));

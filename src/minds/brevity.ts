import { briefing } from "../engine/view.js";
import type { Perception } from "./mind.js";

/** Lines of a briefing that explain a rule, and say nothing of how things stand. */
const EXPLAINS = /^(A launch|A storm stops|Only allies)/;

/** How things stand in these mechanics, for a prompt whose reader has no need of the rules. */
export function factsOf({ rules, view }: Perception, mechanics: string[]): string[] {
  return briefing(rules, view, mechanics).filter((line) => !EXPLAINS.test(line));
}

import { briefing } from "../engine/view.js";
import { Land } from "../mechanics/land/slice.js";
import type { Perception } from "./mind.js";

/** Lines of a briefing that explain a rule, and say nothing of how things stand. */
const EXPLAINS = /^(A launch|A storm stops|Only allies)/;

/** These say where everything is, which only one who is planning a walk needs. */
export const beyondTheMap = ({ rules }: Perception): string[] =>
  rules.mechanics.map(({ id }) => id).filter((id) => id !== Land.id);

/** The mechanics that offer choices, or that decide the game. They say what a world is about. */
export const mainMechanics = ({ rules }: Perception): string[] =>
  rules.mechanics.flatMap(({ id, choices, judge }) => (choices || judge ? id : []));

/** How things stand in these mechanics, for a prompt whose reader has no need of the rules. */
export function factsOf({ rules, view }: Perception, mechanics: string[]): string[] {
  return briefing(rules, view, mechanics).filter((line) => !EXPLAINS.test(line));
}

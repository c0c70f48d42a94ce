import { UserError } from "../../common/errors.js";
import { echo, oneOf } from "../../common/text.js";
import type { Bundle } from "../../engine/decision.js";
import type { Rules } from "../../engine/rules.js";
import type { Goal } from "../../mechanics/challenges/goal.js";
import { LONGEST_SPELL } from "../../mechanics/spell.js";
import { numberIn, Vocabulary } from "../../minds/vocabulary.js";
import { goalExamples } from "./examples.js";
import { tileNamed } from "./places.js";
import type { Survey } from "./survey.js";

const DEADLINE = /,? ?\b(?:in|within) (\S+) (?:turn|day)s?\b/i;
const REWARD = /,? ?\b(?:for|to win|wins?|reward:?|prize:?) (.+)$/i;

export function itemsNamed(rules: Rules, text: string): Bundle {
  const items = new Vocabulary(rules, {}).bundle(text);
  if (!items) throw new UserError(`${echo(text)} is not a list of items. Write it like "3 wood, 1 axe".`);
  return items;
}

function goalIn(survey: Survey, words: string): Goal {
  const [, load, place] = /^(?:bring|carry|deliver|take) (.+?) to (.+)$/i.exec(words) ?? [];
  if (load && place) return { kind: "bring", items: itemsNamed(survey.rules, load), at: tileNamed(survey, place) };
  const [, goal] = /^(?:reach|(?:go|get|race|run|walk) to|visit) (.+)$/i.exec(words) ?? [];
  if (goal) return { kind: "reach", at: tileNamed(survey, goal) };
  const [, held] = /^(?:hold|have|gather|collect|get|carry|bring|fetch) (.+)$/i.exec(words) ?? [];
  if (held) return { kind: "hold", items: itemsNamed(survey.rules, held) };
  if (/^(make |strike |do )?(an? )?(trade|swap|deal)$/i.test(words)) return { kind: "trade" };
  throw new UserError(
    `${echo(words)} is not a goal. Try ${oneOf(goalExamples(survey.rules).map((example) => `"${example}"`))}.`,
  );
}

/** Reads "bring 3 food to the wreck for 2 pearls in 4 turns". Any of the three parts can be left to the engine. */
export function readChallenge(survey: Survey, text: string): { goal?: Goal; reward?: Bundle; turns?: number } {
  const span = DEADLINE.exec(text)?.[1];
  const turns = span === undefined ? undefined : (numberIn(span) ?? 0);
  if (turns !== undefined && (turns < 1 || turns > LONGEST_SPELL))
    throw new UserError(`A challenge lasts 1 to ${LONGEST_SPELL} turns. Write it like "in 4 turns".`);
  const rest = text.replace(DEADLINE, "").replace(/[.!]+$/, "");
  const prize = REWARD.exec(rest)?.[1];
  const words = rest
    .replace(REWARD, "")
    .trim()
    .replace(/^(be )?(the )?first to /i, "");
  return {
    ...(words && { goal: goalIn(survey, words) }),
    ...(prize && { reward: itemsNamed(survey.rules, prize) }),
    ...(turns && { turns }),
  };
}

import type { ConditionAnalysis } from "./types.js";

type Aspect = (condition: ConditionAnalysis) => unknown;

const changed =
  (pattern: RegExp): Aspect =>
  ({ changes }) =>
    changes.find((change) => pattern.test(change))?.replace(pattern, "set");

/** Something in which two conditions can differ, and the figures whose very counting it alters. */
const GIVENS: [Aspect, string[]][] = [
  // Passing a lie on is one way of being fooled.
  [changed(/^(gossip off|faculties\.gossip: false)$/), ["fooled", "liesBelieved"]],
  [changed(/^team\.organisation: parallel$/), ["messages", "talk"]],
  [({ rivals, agents }) => rivals && agents, ["won"]],
  [changed(/^turns: /), ["turns", "meanNovelty"]],
  [({ byModel }) => byModel.every(({ scripted }) => scripted), ["costUsd"]],
];

/** The figures that would differ between two conditions by definition, and so are no finding. */
export const givensOf = (before: ConditionAnalysis, after: ConditionAnalysis): string[] =>
  GIVENS.flatMap(([aspectOf, ids]) => (aspectOf(before) === aspectOf(after) ? [] : ids));

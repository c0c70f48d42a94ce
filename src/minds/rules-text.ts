import type { ActionKind } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";

/** How the world works, apart from its actions. The mechanic that decides the game speaks first. */
export function worldRules(rules: Rules): string[] {
  const ordered = rules.mechanics.toSorted((a, b) => Number(Boolean(b.judge)) - Number(Boolean(a.judge)));
  return [
    ...ordered.flatMap((mechanic) => mechanic.rules?.(rules).split("\n") ?? []),
    `The last turn is ${rules.limits.turns}.`,
  ];
}

export function actionGroups(
  rules: Rules,
): { heading: string; actions: { type: string; rule: string; example: string }[] }[] {
  const { actionPoints, moves, whispers } = rules.limits;
  const headings: [ActionKind, string][] = [
    [
      "work",
      `Work, done in the order you list it, with ${actionPoints} action points (AP) a turn. An impossible action costs nothing`,
    ],
    ["move", `Free moves, up to ${moves} a turn`],
    ["answer", "Free answers"],
    ["whisper", `Free, up to ${whispers} at a time`],
  ];
  return headings
    .map(([kind, heading]) => ({
      heading,
      actions: [...rules.actions.values()]
        .filter(({ action }) => action.kind === kind)
        .map(({ action }) => ({ type: action.type, rule: action.rule(rules), example: action.example })),
    }))
    .filter(({ actions }) => actions.length > 0);
}

/** The rules as a model reads them, generated from the world's mechanics. */
export function rulesText(rules: Rules): string {
  return [
    ...worldRules(rules),
    "Each turn: everyone plans at once; those who were just offered something answer; everyone works at the same time (an action lands once its AP are spent, so a first walk beats anyone's theft; chance settles ties); swaps; launches; storm; night.",
    ...actionGroups(rules).flatMap(({ heading, actions }) => [
      `${heading}:`,
      ...actions.map(({ type, rule }) => `- ${type}: ${rule}`),
    ]),
  ].join("\n");
}

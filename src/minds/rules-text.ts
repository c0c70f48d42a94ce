import type { ActionKind, Mechanic } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import { Rafts } from "../mechanics/raft/slice.js";
import { perRules } from "./per-rules.js";
import { exampleText } from "./phrases/example.js";

/** The mechanic that decides the game speaks first. */
const inOrder = (rules: Rules): Mechanic[] =>
  rules.mechanics.toSorted((a, b) => Number(Boolean(b.judge)) - Number(Boolean(a.judge)));

/** How the world works, in full, apart from its actions. */
export function worldRules(rules: Rules): string[] {
  return [
    ...inOrder(rules).flatMap((mechanic) => mechanic.rules?.(rules).split("\n") ?? []),
    `Each turn everyone plans at once, and those who were just offered something answer. ${
      rules.has(Rafts) ? "Then come work, swaps, launches, any storm and the night." : "Then the work is done."
    }`,
    `The last turn is ${rules.limits.turns}.`,
  ];
}

export function actionGroups(
  rules: Rules,
): { kind: ActionKind; heading: string; actions: { type: string; rule: string; example: string }[] }[] {
  const { actionPoints, moves, whispers, claims } = rules.limits;
  const headings: [ActionKind, string][] = [
    [
      "work",
      `Work, done in the order you list it, with ${actionPoints} action points (AP) a turn. An impossible action costs nothing`,
    ],
    ["move", `Free moves, up to ${moves} a turn`],
    ["answer", "Free answers"],
    ["claim", `Free with speech, up to ${claims} at a time`],
    ["whisper", `Free, up to ${whispers} at a time`],
  ];
  return headings
    .map(([kind, heading]) => ({
      kind,
      heading,
      actions: [...rules.actions.values()]
        .filter(({ action }) => action.kind === kind)
        .map(({ action }) => ({
          type: action.type,
          rule: action.rule(rules),
          example: exampleText(rules, action.type),
        })),
    }))
    .filter(({ actions }) => actions.length > 0);
}

/** The rules as a model reads them on every call. Details come in the briefing, when they matter. */
export const rulesText = perRules((rules): string => {
  const { turns, actionPoints } = rules.limits;
  return [
    `The last turn is ${turns}. All act at once, with ${actionPoints} action points (AP) a turn.`,
    ...inOrder(rules).flatMap((mechanic) => mechanic.gist?.(rules) ?? []),
  ].join("\n");
});

/** What the game is played for. */
export function goalText(rules: Rules): string {
  return (
    rules.mechanics
      .find(({ judge }) => judge)
      ?.gist?.(rules)
      .split("\n")[0] ?? ""
  );
}

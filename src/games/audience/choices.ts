import { uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, oneOf, sameWord } from "../../common/text.js";
import type { Rules } from "../../engine/rules.js";

export const PEACE = "peace";

/** What a vote can offer. Each but the last is the type of a power that needs no other fields. */
const CHOICES = new Map([
  ["storm", { icon: "⛈️", label: "Send a storm" }],
  ["beast", { icon: "🐗", label: "Loose a beast" }],
  ["blight", { icon: "🍂", label: "Blight the land" }],
  ["treasure", { icon: "💎", label: "Bury treasure" }],
  ["supplies", { icon: "📦", label: "Drop supplies" }],
  ["challenge", { icon: "🏁", label: "Set a challenge" }],
  [PEACE, { icon: "🕊️", label: "Leave them in peace" }],
]);

export const wordsFor = (choice: string): string => CHOICES.get(choice)?.label.toLowerCase() ?? choice;

export function labelOf(choice: string): string {
  const known = CHOICES.get(choice);
  return known ? `${known.icon} ${known.label}` : choice;
}

/** The events that this world can put to a vote. */
export function eventsOf({ powers }: Rules): string[] {
  return [...CHOICES.keys()].filter((type) => powers.get(type)?.power.args.safeParse({ type }).success);
}

export function readChoice(typed: string, offered: string[]): string {
  const choice = offered.find((one) => [one, wordsFor(one), labelOf(one)].some((name) => sameWord(name, typed)));
  if (!choice) throw new UserError(`${echo(typed)} is not on offer. Choose ${oneOf(offered)}.`);
  return choice;
}

/** The events that a host has listed, or else all of the world's. Peace is always a choice. */
export function choicesFor(rules: Rules, listed?: string): string[] {
  const all = eventsOf(rules);
  if (all.length === 0) throw new UserError("This world has no event to vote on. Start a game in another.");
  const named = listed?.split(/[\s,;]+/).filter((word) => word && !/^(and|or|a)$/i.test(word));
  const events = uniq(named?.map((word) => readChoice(word, [...all, PEACE])) ?? all).filter((one) => one !== PEACE);
  if (events.length === 0) throw new UserError(`A vote needs at least one event. List ${oneOf(all)}.`);
  return [...events, PEACE];
}

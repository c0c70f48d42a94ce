import { intersection, isEqual, uniq } from "es-toolkit";
import { Spoke } from "../mechanics/talk.js";
import { wordsOf } from "./memory/relevance.js";
import type { Perception } from "./mind.js";

/** The share of three-letter runs that two lines must have in common. It works with or without spaces. */
const ALIKE = 0.75;
const OWN_LINES_CHECKED = 20;
/** "Deal." may be said again, and by anyone, though not twice running. */
const SHORT_LINE_WORDS = 3;

function runsOf(line: string): string[] {
  const letters = [...` ${wordsOf(line).join(" ") || line} `];
  return uniq(letters.slice(2).map((_, at) => letters.slice(at, at + 3).join("")));
}

/** Other numbers or names make it another line: a haggler may say the same thing at a new price, or to a new buyer. */
function isNearRepeat(line: string, earlier: string, names: string[]): boolean {
  const particulars = (text: string): string[] => [
    ...(text.match(/\d+/g) ?? []),
    ...names.filter((name) => text.includes(name)),
  ];
  if (!isEqual(particulars(line), particulars(earlier))) return false;
  const [a, b] = [runsOf(line), runsOf(earlier)];
  return (2 * intersection(a, b).length) / (a.length + b.length) >= ALIKE;
}

/** Whether a line says again what its speaker has said, or parrots what they have just heard. */
export function repeats(line: string, { view, recent, said }: Perception): boolean {
  if (!line) return false;
  const heard = recent.filter(Spoke.is).flatMap(({ turn, text }) => (turn >= view.turn - 1 ? text : []));
  const earlier =
    wordsOf(line).length <= SHORT_LINE_WORDS ? said.slice(-1) : [...said.slice(-OWN_LINES_CHECKED), ...heard];
  return earlier.some((other) => isNearRepeat(line, other, Object.values(view.names)));
}

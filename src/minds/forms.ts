import { oneLine } from "../common/text.js";

export const TILE = String.raw`(?<at>[a-z]\d{1,2})`;

/** The named groups of a match. One that took no part is missing. */
export type Parts = Partial<Record<string, string>>;

/** One way of saying a thing: a pattern for the whole text, and what its parts mean, if they mean anything. */
export type Form<Meaning, Context> = [pattern: RegExp, read: (parts: Parts, context: Context) => Meaning | undefined];

/** Matches the whole text or nothing, so that no word is ever passed over. */
export const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "iu");

/** One line with straight apostrophes, and without the quotation marks and full stop round it. */
export function tidy(text: string): string {
  return oneLine(text)
    .replace(/’/g, "'")
    .replace(/\b(did|does|do|is|are|has|have|wo)nt\b/gi, "$1n't")
    .replace(/^["“ ]+|(?<!["”.!,; ])["”.!,; ]+$/g, "");
}

/** The meaning by the first form that gives one. */
export function readForms<Meaning, Context>(
  forms: Form<Meaning, Context>[],
  text: string,
  context: Context,
): Meaning | undefined {
  for (const [pattern, read] of forms) {
    const match = pattern.exec(text);
    const meaning = match ? read(match.groups ?? {}, context) : undefined;
    if (meaning !== undefined) return meaning;
  }
  return undefined;
}

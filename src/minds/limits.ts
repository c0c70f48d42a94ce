/** The readers try each way of cutting a step, so their work grows much faster than its length. */
const LIMITS: [most: number, what: string, each: RegExp][] = [
  [50, "words", /[^\s,;]+/g],
  [4, 'uses of "for"', /\bfor\b/gi],
  [12, 'separators (commas, "and" or "plus")', /[,;]|\b(?:and|plus)\b/gi],
];
export const LONGEST_STEP = 300;
export const LONGEST_PLAN = 1000;

/** The limit that one step, or one field of a model's action, goes past. */
export function limitPassed(text: string): string | undefined {
  if (text.length > LONGEST_STEP) return `${LONGEST_STEP} characters`;
  const passed = LIMITS.find(([most, , each]) => (text.match(each)?.length ?? 0) > most);
  return passed && `${passed[0]} ${passed[1]}`;
}

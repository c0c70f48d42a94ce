const graphemes = new Intl.Segmenter();
const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Cuts to `limit` UTF-16 units, ellipsis included, without splitting a character. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cut = graphemes.segment(text.slice(0, limit + 32)).containing(limit - 1)?.index ?? 0;
  return `${text.slice(0, cut).trimEnd()}…`;
}

/** Drops line breaks, terminal escapes and direction overrides, so that text cannot pose as anything else. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** Somebody's words, in a quotation that they cannot close. */
export function quote(text: string): string {
  return `"${oneLine(text).replace(/["“”„＂]/g, "'")}"`;
}

/** Input repeated in an error message. */
export function echo(text: string): string {
  return quote(clip(text, 40));
}

export function allOf(words: readonly string[]): string {
  return conjunction.format(words);
}

export function oneOf(words: readonly string[]): string {
  return disjunction.format(words);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as 2030-01-31 18:05, in this machine's time zone. */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

export function sameWord(a: string, b: string): boolean {
  const fold = (text: string): string => text.normalize("NFKC").trim().toLowerCase();
  return fold(a) === fold(b);
}

const LONGEST_NAME_IN_WORDS = 4;

type Lookup = (text: string) => string | undefined;

/** Whom the words name from `start` on, and in how many words. The longest name wins. */
export function nameAt(words: string[], start: number, lookup: Lookup): { id: string; length: number } | undefined {
  for (let length = Math.min(LONGEST_NAME_IN_WORDS, words.length - start); length > 0; length--) {
    const id = lookup(words.slice(start, start + length).join(" "));
    if (id) return { id, length };
  }
  return undefined;
}

/** Takes the first name out of `words`, with the "to" or "with" before it. */
export function takeName(words: string[], lookup: Lookup): string | undefined {
  for (let start = 0; start < words.length; start++) {
    const found = nameAt(words, start, lookup);
    if (!found) continue;
    const lead = Number(/^(to|with)$/i.test(words[start - 1] ?? ""));
    words.splice(start - lead, found.length + lead);
    return found.id;
  }
  return undefined;
}

/** Takes the number of an offer out of `words`. */
export function takeRef(words: string[]): string | undefined {
  const index = words.findIndex((word) => /^#\d+/.test(word));
  return index < 0 ? undefined : /#\d+/.exec(words.splice(index, 1).join(""))?.[0];
}

export const wordsOf = (text: string): string[] => text.split(" ").filter(Boolean);

export const unquote = (text: string): string => text.replace(/^["“]([^"”]*)["”]$/, "$1");

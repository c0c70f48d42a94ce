import { uniqBy } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, oneLine } from "../../common/text.js";
import type { Filter } from "../../store/privacy/filters.js";
import { fold, visible } from "./letters.js";

export const MAX_WORDS = 100;
export const MAX_WORD_LENGTH = 30;

export interface FilterChange {
  /** Words or phrases, with commas between them. */
  add?: string | undefined;
  remove?: string | undefined;
  builtIn?: boolean | undefined;
}

function listed(given: string | undefined): string[] {
  if (given === undefined) return [];
  const words = visible(oneLine(given))
    .split(/[,、،]/)
    .map(visible)
    .filter(Boolean);
  if (words.length === 0) throw new UserError("There is no word in that. Give words with commas between them.");
  return words;
}

export function changed(filter: Filter, change: FilterChange): Filter {
  const [added, removed] = [listed(change.add), listed(change.remove)];
  const long = added.find((word) => word.length > MAX_WORD_LENGTH);
  if (long)
    throw new UserError(`${echo(long)} has more than ${MAX_WORD_LENGTH} characters. Put commas between the words.`);
  const absent = removed.find((word) => !filter.words.map(fold).includes(fold(word)));
  if (absent)
    throw new UserError(
      `${echo(absent)} is not one of this server's words. /server filter lists them. The built-in list can only be switched off whole.`,
    );
  const kept = filter.words.filter((word) => !removed.map(fold).includes(fold(word)));
  const words = uniqBy([...kept, ...added], fold);
  if (words.length > MAX_WORDS)
    throw new UserError(
      `A server can have ${MAX_WORDS} words, and that would make ${words.length}. Remove some first.`,
    );
  return { builtIn: change.builtIn ?? filter.builtIn, words };
}

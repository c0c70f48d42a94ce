import { isPlainObject, mapValues } from "es-toolkit";
import { personOf } from "../../store/ledger/people.js";
import { mapStrings, stringsIn } from "./json.js";

// A season carries standings, grudges and debts through games that their people are absent from.

export const personFor = (userId: string): string => personOf("", { actor: "", model: null, userId });

export function withoutPerson(waiting: unknown, person: string): unknown {
  if (Array.isArray(waiting)) {
    const concerns = (entry: unknown): boolean =>
      (isPlainObject(entry) ? Object.values(entry) : [entry]).includes(person);
    return waiting.filter((entry) => !concerns(entry)).map((entry) => withoutPerson(entry, person));
  }
  return isPlainObject(waiting) ? mapValues(waiting, (value) => withoutPerson(value, person)) : waiting;
}

/** The entries that name a member, with no other member's id in them. */
export function carriedFor(waiting: unknown, userId: string): unknown[] {
  const person = personFor(userId);
  const shown = (text: string): string => (text !== person && text.startsWith(personFor("")) ? "another player" : text);
  return Object.entries(isPlainObject(waiting) ? waiting : {}).flatMap(([list, entries]) =>
    (Array.isArray(entries) ? entries : [])
      .filter((entry) => stringsIn(entry).includes(person))
      .map((entry) => ({ list, ...mapStrings(entry, shown) })),
  );
}

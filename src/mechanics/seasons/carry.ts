import { isEqual, partition, uniqBy, uniqWith } from "es-toolkit";
import { Legacy } from "./legacy.js";

/** Of each kind of entry. Beyond it, those that have waited longest are forgotten. */
const MOST_KEPT = 200;

/** Stands for someone who is only mentioned, and is not in the game. */
const ABSENT = "";

/** The same legacy, with everyone under another id. */
export function renamed(legacy: Legacy, ids: Map<string, string>): Legacy {
  const id = (old: string): string => ids.get(old) ?? ABSENT;
  const regard = <Entry extends { actor: string; others: string[] }>(entry: Entry): Entry => ({
    ...entry,
    actor: id(entry.actor),
    others: entry.others.filter((other) => ids.has(other)).map(id),
  });
  const charge = <Entry extends { who: string }>(entry: Entry): Entry => ({ ...entry, who: id(entry.who) });
  return {
    ...legacy,
    standings: legacy.standings.map(regard),
    grudges: legacy.grudges.map((grudge) => ({ ...regard(grudge), holder: id(grudge.holder) })),
    wrongs: legacy.wrongs.map(charge),
    debts: legacy.debts.map((debt) => ({ ...debt, from: id(debt.from), to: id(debt.to) })),
    lastWords: legacy.lastWords.map((words) => ({
      ...words,
      actor: id(words.actor),
      denounced: words.denounced.map(charge),
    })),
    warnings: legacy.warnings.map((warning) => ({ ...charge(warning), by: id(warning.by) })),
  };
}

/** Splits a legacy into what concerns only those present and what must wait. No entry is in both. */
export function divide(legacy: Legacy, isPresent: (id: string) => boolean): { due: Legacy; waiting: Legacy } {
  const [standings, standingsLeft] = partition(legacy.standings, ({ actor }) => isPresent(actor));
  const [grudges, grudgesLeft] = partition(
    legacy.grudges,
    ({ holder, actor }) => isPresent(holder) && isPresent(actor),
  );
  const [wrongs, wrongsLeft] = partition(legacy.wrongs, ({ who }) => isPresent(who));
  const [debts, debtsLeft] = partition(legacy.debts, ({ from, to }) => isPresent(from) && isPresent(to));
  const [warnings, warningsLeft] = partition(legacy.warnings, ({ who }) => isPresent(who));
  const lastWords = legacy.lastWords.map((words) => ({
    ...words,
    denounced: words.denounced.filter(({ who }) => isPresent(who)),
  }));
  const unheard = legacy.lastWords.flatMap(({ actor: by, denounced }) =>
    denounced.filter(({ who }) => !isPresent(who)).map((charge) => ({ ...charge, by })),
  );
  return {
    due: { standings, grudges, wrongs, debts, lastWords, warnings, host: legacy.host },
    waiting: {
      ...{ standings: standingsLeft, grudges: grudgesLeft, wrongs: wrongsLeft, debts: debtsLeft },
      ...{ lastWords: [], warnings: [...warningsLeft, ...unheard] },
    },
  };
}

/** What a game left, with what had waited through it, unfaded. Warnings from older last words lapse. */
export function merged(left: Legacy, waited: Legacy): Legacy {
  return Legacy.parse({
    ...left,
    standings: uniqBy([...left.standings, ...waited.standings], ({ actor }) => actor).slice(0, MOST_KEPT),
    grudges: uniqBy([...left.grudges, ...waited.grudges], ({ holder, actor }) => `${holder}/${actor}`).slice(
      0,
      MOST_KEPT,
    ),
    wrongs: uniqWith([...left.wrongs, ...waited.wrongs], isEqual).slice(0, MOST_KEPT),
    debts: [...left.debts, ...waited.debts].slice(0, MOST_KEPT),
  });
}

export function isBlank({ host, ...lists }: Legacy): boolean {
  return !host?.told && Object.values(lists).every((list) => list.length === 0);
}

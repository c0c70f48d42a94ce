import { groupBy } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { GameEvent } from "../engine/events.js";
import { Gathered } from "../mechanics/gathering.js";
import { Moved } from "../mechanics/land/go.js";
import { Land } from "../mechanics/land/slice.js";
import { Built, Deposited } from "../mechanics/raft/slice.js";
import { castOf, nameOf, type Stage } from "./stage.js";
import { isVoyage } from "./words.js";

const MOST_NAMED = 3;
const MOST_TOLD = 4;

type Gist = [verb: string, rest: string];

/** The day's chief work. Of several mechanics with words for it, the one listed last has built on the others. */
function gistOf({ rules }: Stage, day: GameEvent[]): Gist | undefined {
  if (day.some(Built.is)) return ["work", " on a raft"];
  if (day.some(Deposited.is)) return ["haul", " goods to the beach"];
  for (const mechanic of rules.mechanics.toReversed()) {
    const own = mechanic.dayOf?.(rules, day);
    if (own) return own;
  }
  const gathered = day.findLast(Gathered.is);
  if (gathered) return ["gather", ` ${allOf(Object.keys(gathered.items))}`];
  const walk = day.findLast(Moved.is);
  if (!walk) return undefined;
  const isNowhere = rules.settings(Land).terrain[walk.terrain]?.place === "rest";
  if (isNowhere && !isVoyage(rules)) return ["are", " on the move"];
  return isNowhere ? ["explore", ""] : ["walk", ` to the ${walk.terrain}`];
}

const IRREGULAR = new Map([
  ["are", "is"],
  ["have", "has"],
]);

/** "carry" becomes "carries", and "pick up" "picks up". */
const singular = (verb: string): string =>
  verb.replace(
    /^\S+/,
    (word) =>
      IRREGULAR.get(word) ??
      (/[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}${/(s|sh|ch|x|o)$/.test(word) ? "es" : "s"}`),
  );

/** Those who did the same work, the largest group first. */
function crews(stage: Stage, events: GameEvent[]): { names: string[]; gist: Gist }[] {
  const byActor = groupBy(events, ({ actor }) => `of ${actor}`);
  const days = castOf(stage).flatMap((actor) => {
    const gist = gistOf(stage, byActor[`of ${actor}`] ?? []);
    return gist ? { name: nameOf(stage, actor), gist } : [];
  });
  return Object.values(groupBy(days, ({ gist }) => gist.join("")))
    .flatMap((group) => (group[0] ? { names: group.map(({ name }) => name), gist: group[0].gist } : []))
    .toSorted((a, b) => b.names.length - a.names.length)
    .slice(0, MOST_TOLD);
}

/** Everyone's work in one line, such as "Bo and Ilya gather wood. Mara explores." */
export function digest(stage: Stage, events: GameEvent[]): string[] {
  const sentences = crews(stage, events).map(({ names, gist: [verb, rest] }) => {
    const who = names.length > MOST_NAMED ? `${names.length} ${stage.world.words.people}` : allOf(names);
    return `${who} ${names.length === 1 ? singular(verb) : verb}${rest}.`;
  });
  return sentences.length > 0 ? [`🧺 ${sentences.join(" ")}`] : [];
}

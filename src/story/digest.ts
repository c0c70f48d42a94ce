import { groupBy } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { GameEvent } from "../engine/events.js";
import { Gathered } from "../mechanics/gathering.js";
import { Moved } from "../mechanics/land/go.js";
import { Land } from "../mechanics/land/slice.js";
import { Built, Deposited } from "../mechanics/raft/slice.js";
import { castOf, nameOf, type Stage } from "./stage.js";

const MOST_NAMED = 3;
const MOST_TOLD = 4;

/** The day's chief work, as a verb and what follows it. */
function gistOf(stage: Stage, day: GameEvent[]): [verb: string, rest: string] | undefined {
  if (day.some(Built.is)) return ["work", " on a raft"];
  if (day.some(Deposited.is)) return ["haul", " goods to the beach"];
  const gathered = day.findLast(Gathered.is);
  if (gathered) return ["gather", ` ${allOf(Object.keys(gathered.items))}`];
  const walk = day.findLast(Moved.is);
  if (!walk) return undefined;
  const isNowhere = stage.rules.settings(Land).terrain[walk.terrain]?.place === "rest";
  return isNowhere ? ["explore", ""] : ["walk", ` to the ${walk.terrain}`];
}

/** Everyone's work in one line, such as "Bo and Ilya gather wood. Mara explores." */
export function digest(stage: Stage, events: GameEvent[]): string[] {
  const days = castOf(stage).flatMap((actor) => {
    const gist = gistOf(
      stage,
      events.filter((event) => event.actor === actor),
    );
    return gist ? { name: nameOf(stage, actor), gist } : [];
  });
  const sentences = Object.values(groupBy(days, ({ gist }) => gist.join("")))
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST_TOLD)
    .map((group) => {
      const [verb, rest] = group[0]?.gist ?? [];
      const who = group.length > MOST_NAMED ? `${group.length} castaways` : allOf(group.map(({ name }) => name));
      return `${who} ${verb}${group.length === 1 ? "s" : ""}${rest}.`;
    });
  return sentences.length > 0 ? [`🧺 ${sentences.join(" ")}`] : [];
}

import { groupBy, pick, sortBy } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import { distance } from "../engine/grid.js";
import type { ActorId } from "../engine/state.js";
import { seen, type View } from "../engine/view.js";
import { Land } from "../mechanics/land/slice.js";
import { Rafts } from "../mechanics/raft/slice.js";
import type { Perception } from "./mind.js";

// In a race for rafts everyone's doings matter. Elsewhere a prompt need not grow with the cast.

const NEIGHBOURS = 10;
const CHORES_OF_A_KIND = 3;

/** Those whom the viewer saw last, the nearest first. Undefined where a prompt tells of everyone. */
export function neighbours({ rules, view }: Perception): ActorId[] | undefined {
  if (rules.has(Rafts) || !rules.has(Land)) return undefined;
  const { at, sightings } = seen(view, Land);
  return sortBy(Object.entries(sightings), [
    ([, { turn }]) => -turn,
    ([, other]) => distance(at, other.at),
    ([id]) => id,
  ])
    .slice(0, NEIGHBOURS)
    .map(([id]) => id);
}

/** The view, less the whereabouts of all but the neighbours. */
export function amongNeighbours(perception: Perception): View {
  const { view } = perception;
  const near = neighbours(perception);
  if (!near) return view;
  const land = seen(view, Land);
  const strangers = land.strangers.length > NEIGHBOURS ? [] : land.strangers;
  return {
    ...view,
    parts: { ...view.parts, [Land.id]: { ...land, strangers, sightings: pick(land.sightings, near) } },
  };
}

/** The last few of each type. */
export function fewOfEach(chores: GameEvent[], { rules }: Perception): GameEvent[] {
  if (rules.has(Rafts)) return chores;
  return Object.values(groupBy(chores, ({ type }) => type)).flatMap((alike) => alike.slice(-CHORES_OF_A_KIND));
}

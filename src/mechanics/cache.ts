import { z } from "zod";
import { allOf } from "../common/text.js";
import { Bundle } from "../engine/decision.js";
import { defineEvent } from "../engine/events.js";
import { allTiles, type Tile } from "../engine/grid.js";
import { defineMechanic, type Slice } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { itemsIn, listItems } from "./items.js";
import { Moved } from "./land/go.js";
import { Land, terrainOn, unknownTerrain, Word } from "./land/slice.js";
import { addToPack, Packs, unknownItem, whatFits } from "./packs/slice.js";

const Settings = z.strictObject({ hiddenIn: Word, reward: Bundle });
const State = z.object({ at: z.string().nullable(), searched: z.record(z.string(), z.array(z.string())) });

export interface CacheView {
  found: Tile | null;
  empty: Tile[];
}

export const Cache: Slice<z.infer<typeof Settings>, z.infer<typeof State>, CacheView> = {
  id: "cache",
  settings: Settings,
  state: State,
};

export const FoundCache = defineEvent<{ actor: ActorId; at: Tile; items: Bundle }>(
  "cache_found",
  "news",
  "🦪",
  (e, name) => `${name(e.actor)} finds the cache at ${e.at} and pockets ${listItems(e.items)}.`,
);

export const cache = defineMechanic({
  ...Cache,
  requires: [Land.id, Packs.id],
  events: [FoundCache],

  checkSettings(setup) {
    const { hiddenIn, reward } = setup.settings(Cache);
    return unknownTerrain(setup, [hiddenIn]) ?? unknownItem(setup, itemsIn(reward));
  },

  gist(setup) {
    const { hiddenIn, reward } = setup.settings(Cache);
    return `One ${hiddenIn} hides a cache: ${listItems(reward)} for each visitor.`;
  },
  rules(setup) {
    const { hiddenIn, reward } = setup.settings(Cache);
    return `One ${hiddenIn} hides a cache that gives ${listItems(reward)}, once, to each castaway who ends a walk there.`;
  },

  setup(step) {
    const spots = allTiles(step.settings(Land).size).filter(
      (tile) => terrainOn(step, step.state(Land).tiles, tile) === step.settings(Cache).hiddenIn,
    );
    return { at: step.chance.shuffle(spots)[0] ?? null, searched: {} };
  },

  onEvent(step, event) {
    const { hiddenIn, reward } = step.settings(Cache);
    if (!Moved.is(event) || event.terrain !== hiddenIn) return;
    const { actor, to } = event;
    const { at, searched } = step.state(Cache);
    if (searched[actor]?.includes(to)) return;
    searched[actor] = [...(searched[actor] ?? []), to];
    if (to !== at) return;
    const items = whatFits(step, actor, reward);
    addToPack(step, actor, items);
    step.emit(FoundCache, { actor, at, items }, [actor]);
  },

  view(scene, actor) {
    const { at, searched } = scene.state(Cache);
    const tried = searched[actor] ?? [];
    return { found: tried.find((tile) => tile === at) ?? null, empty: tried.filter((tile) => tile !== at) };
  },

  brief({ found, empty }) {
    if (found) return [`You have had your share of the cache at ${found}.`];
    return empty.length > 0 ? [`You searched ${allOf(empty)}: no cache there.`] : [];
  },
});

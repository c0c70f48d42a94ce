import { z } from "zod";
import { allOf, echo } from "../../common/text.js";
import { Bundle } from "../../engine/decision.js";
import type { Tile } from "../../engine/grid.js";
import type { Obstacle, Scene, Setup, Slice } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { amountOf, isEmpty, itemsIn, listItems, minus, only, plus, sizeOf } from "../items.js";
import { positionOf, Word } from "../land/slice.js";

const Settings = z.strictObject({
  capacity: z.int().min(1),
  /** Only goods take up room. */
  goods: z.array(Word),
  tools: z.array(Word),
  valuables: z.array(Word),
  kit: Bundle,
  /** Other words for the items, such as `logs: wood`. */
  synonyms: z.record(Word, Word).default({}),
  /** Whether each arrival is dealt the rarest tool. */
  dealTools: z.boolean().default(true),
  /** Whether all know who holds which tool. */
  toolsKnown: z.boolean().default(true),
});

const State = z.object({ packs: z.record(z.string(), Bundle), ground: z.record(z.string(), Bundle) });

export interface PacksView {
  pack: Bundle;
  room: number;
  /** Who holds which tools. Where that is not common knowledge, it lists the viewer alone. */
  tools: Record<ActorId, string[]>;
  /** What lies on the tiles in sight. */
  ground: Record<Tile, Bundle>;
  underfoot: Bundle;
}

export const Packs: Slice<z.infer<typeof Settings>, z.infer<typeof State>, PacksView> = {
  id: "packs",
  settings: Settings,
  state: State,
};

export function allItems(setup: Setup): string[] {
  const { goods, tools, valuables } = setup.settings(Packs);
  return [...goods, ...tools, ...valuables];
}

export function unknownItem(setup: Setup, items: string[]): Obstacle {
  const unknown = items.find((item) => !allItems(setup).includes(item));
  return unknown === undefined ? undefined : `There is no ${echo(unknown)} here, only ${allOf(allItems(setup))}.`;
}

export const packOf = (scene: Scene, actor: ActorId): Bundle => scene.state(Packs).packs[actor] ?? {};
export const holds = (scene: Scene, actor: ActorId, item: string): boolean => amountOf(packOf(scene, actor), item) > 0;
export const bulkOf = (setup: Setup, bundle: Bundle): number => sizeOf(only(bundle, setup.settings(Packs).goods));
export const roomOf = (scene: Scene, actor: ActorId): number =>
  scene.settings(Packs).capacity - bulkOf(scene, packOf(scene, actor));

export function packFull(setup: Setup): string {
  return `Your pack is full (${setup.settings(Packs).capacity} goods). Use, trade or drop something first.`;
}

/** As much of a bundle as the actor has room for. */
export function whatFits(scene: Scene, actor: ActorId, bundle: Bundle): Bundle {
  let fitting: Bundle = {};
  for (const item of itemsIn(bundle)) {
    const room = bulkOf(scene, { [item]: 1 })
      ? roomOf(scene, actor) - bulkOf(scene, fitting)
      : Number.POSITIVE_INFINITY;
    fitting = plus(fitting, { [item]: Math.min(room, amountOf(bundle, item)) });
  }
  return fitting;
}

export function addToPack(scene: Scene, actor: ActorId, bundle: Bundle): void {
  scene.state(Packs).packs[actor] = plus(packOf(scene, actor), bundle);
}

export function takeFromPack(scene: Scene, actor: ActorId, bundle: Bundle): void {
  if (!isEmpty(minus(bundle, packOf(scene, actor)))) throw new Error(`"${actor}" does not hold what is being taken.`);
  scene.state(Packs).packs[actor] = minus(packOf(scene, actor), bundle);
}

export const pileAt = (scene: Scene, tile: Tile): Bundle => scene.state(Packs).ground[tile] ?? {};

export function setPile(scene: Scene, tile: Tile, pile: Bundle): void {
  if (isEmpty(pile)) delete scene.state(Packs).ground[tile];
  else scene.state(Packs).ground[tile] = pile;
}

/** Gives the actor items from outside any pack. What they cannot carry is left at their feet, and is returned. */
export function handOver(scene: Scene, actor: ActorId, items: Bundle): Bundle {
  const carried = scene.statusOf(actor) === ACTIVE ? whatFits(scene, actor, items) : {};
  const [spilt, at] = [minus(items, carried), positionOf(scene, actor)];
  addToPack(scene, actor, carried);
  setPile(scene, at, plus(pileAt(scene, at), spilt));
  return spilt;
}

export function notHeld(scene: Scene, actor: ActorId, bundle: Bundle): Obstacle {
  const lacking = minus(bundle, packOf(scene, actor));
  return isEmpty(lacking)
    ? undefined
    : `You are ${listItems(lacking)} short. You hold ${listItems(packOf(scene, actor))}.`;
}

import { isPlainObject, mapValues, omit, pickBy } from "es-toolkit";
import { listAt, type Tree, treeAt } from "./tree.js";

/** Maps merge and all else replaces. `false` takes away what is no switch, and a blank takes away what is no map. */
function merge(base: Tree, changes: Tree): Tree {
  const entries = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    const old = entries.get(key);
    if (!isPlainObject(old)) {
      const isRemoved = change === null || (change === false && typeof old !== "boolean");
      if (isRemoved && old !== undefined && old !== null) entries.delete(key);
      else entries.set(key, change);
    } else if (change === false) entries.delete(key);
    else if (change !== null) entries.set(key, isPlainObject(change) ? merge(old, change) : change);
  }
  return Object.fromEntries(entries);
}

/** Leaves out of a size whatever the heir has set, which the size would otherwise undo. */
function without(size: Tree, changes: Tree): Tree {
  return Object.fromEntries(
    Object.entries(size).flatMap(([key, value]) => {
      if (!Object.hasOwn(changes, key)) return [[key, value]];
      const change = changes[key];
      if (!isPlainObject(value)) return [];
      return change === null || isPlainObject(change) ? [[key, without(value, change ?? {})]] : [];
    }),
  );
}

/** On a map of another size, each terrain keeps its share. What lies at the centre stays as it is. */
function scaled(counts: Tree, land: Tree, size: unknown): Tree {
  if (typeof size !== "number" || typeof land.size !== "number") return counts;
  const ratio = (size / land.size) ** 2;
  return mapValues(counts, (count, id) =>
    typeof count !== "number" || count === 0 || treeAt(land, "terrain", id).place === "centre"
      ? count
      : Math.max(1, Math.floor(count * ratio)),
  );
}

/** A terrain that is taken away takes its counts with it. A new size or map leaves nothing of the parent's others. */
function landFor(inherited: Tree, changes: Tree, isSize: boolean): Tree {
  const land = treeAt(inherited, "land");
  const own = treeAt(changes, "land");
  if (!inherited.land) return inherited;
  if (isSize && (own.size !== undefined || own.map !== undefined)) return omit(inherited, ["land"]);
  if (!land.counts) return inherited;
  const counts = pickBy(treeAt(land, "counts"), (_, id) => treeAt(own, "terrain")[id] !== false);
  return { ...inherited, land: { ...land, counts: scaled(counts, land, own.size) } };
}

/** The parent's world with the heir's changes. */
export function extend(parent: Tree, heir: Tree): Tree {
  const changes = treeAt(heir, "mechanics");
  const sizes = listAt(parent, "sizes").map((size) => ({
    ...(treeAt(heir, "limits").capacity === undefined ? treeAt(size) : omit(treeAt(size), ["capacity"])),
    mechanics: without(landFor(treeAt(size, "mechanics"), changes, true), changes),
  }));
  const world = merge({ ...parent, sizes, mechanics: landFor(treeAt(parent, "mechanics"), changes, false) }, heir);
  // A new cast all play, unless the heir says how many.
  if (heir.cast && heir.agents === undefined) delete world.agents;
  if (world.sizes === false) world.sizes = [];
  if (!isPlainObject(world.mechanics)) return world;
  return { ...world, mechanics: pickBy(treeAt(world, "mechanics"), (settings) => settings !== false) };
}

import { createHash } from "node:crypto";
import { basename } from "node:path";
import { deburr, isPlainObject, kebabCase, mapValues, once, pickBy, startCase } from "es-toolkit";
import { Word } from "../../mechanics/land/slice.js";
import type { Gathered } from "./gather.js";
import { settingsShapes } from "./shape.js";
import { openWorld } from "./shelf.js";
import { listAt, type Tree, treeAt } from "./tree.js";

const USUAL_COUNT = 3;

/** Lists of items, which can as well be empty. */
const EMPTY: Record<string, Tree> = {
  packs: { goods: [], tools: [], valuables: [], kit: {} },
  weather: { blowsAway: [] },
  raft: { treasure: {} },
};

export const SOURCE_DEFAULTS = { cost: 1, amount: 1 };

const isNumeric = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isNumeric) : typeof value === "number";

/** By mechanic, for settings that it has no default for: the island's numbers. Names must be the world's own. */
export const settingDefaults = once((): Record<string, Tree> => {
  const island = treeAt(openWorld("island").content, "mechanics");
  return mapValues(settingsShapes(), ({ required = [] }, id) =>
    pickBy({ ...pickBy(treeAt(island, id), isNumeric), ...EMPTY[id] }, (_, key) => required.includes(String(key))),
  );
});

/** Leaves the keys that are there in their order, which the wording of rules follows. */
const filled = (given: unknown, defaults: Tree): unknown =>
  isPlainObject(given) ? { ...given, ...pickBy(defaults, (_, key) => given[key] === undefined) } : given;

/** A bad name is reported where it was written, so it is copied nowhere else. */
const isName = (name: unknown): boolean => Word.safeParse(name).success;

/** What is gathered or crafted is a good, unless it is listed as something else. It is then no other item's synonym. */
function withGoods(mechanics: Tree, own: Tree): Tree {
  const { packs } = mechanics;
  if (!isPlainObject(packs) || !Array.isArray(packs.goods)) return mechanics;
  const listed = ["goods", "tools", "valuables"].flatMap((kind) => listAt(packs, kind));
  const made = Object.keys({ ...treeAt(mechanics, "gathering"), ...treeAt(mechanics, "crafting") }).filter(isName);
  const goods = [...packs.goods, ...made.filter((item) => !listed.includes(item))];
  if (!isPlainObject(packs.synonyms)) return { ...mechanics, packs: { ...packs, goods } };
  const items = [...listed, ...made];
  const isOwn = (word: string): boolean => Object.hasOwn(treeAt(own, "mechanics", "packs", "synonyms"), word);
  const synonyms = pickBy(
    packs.synonyms,
    (item, word) => !items.includes(word) && (items.includes(item) || isOwn(String(word))),
  );
  return { ...mechanics, packs: { ...packs, goods, synonyms } };
}

/** A terrain that work is done on is on the map, even if nobody has said how often. */
function withCounts(mechanics: Tree): Tree {
  const { land } = mechanics;
  if (!isPlainObject(land) || land.map) return mechanics;
  const used = [
    ...Object.values(treeAt(mechanics, "gathering")).map((source) => treeAt(source).from),
    ...Object.values(treeAt(mechanics, "crafting")).map((recipe) => treeAt(recipe).at),
    treeAt(mechanics, "raft").site,
    treeAt(mechanics, "weather").shelter,
    treeAt(mechanics, "cache").hiddenIn,
  ].filter(isName);
  const terrain = pickBy(treeAt(land, "terrain"), (kind, id) => used.includes(id) && treeAt(kind).place !== "rest");
  const counts = filled(
    land.counts ?? {},
    mapValues(terrain, () => USUAL_COUNT),
  );
  return { ...mechanics, land: { ...land, counts } };
}

function mechanicsOf(world: Tree, own: Tree): Tree {
  const mechanics = mapValues(treeAt(world, "mechanics"), (settings, id) =>
    id === "gathering" && isPlainObject(settings)
      ? mapValues(settings, (source) => filled(source, SOURCE_DEFAULTS))
      : filled(settings ?? {}, settingDefaults()[id] ?? {}),
  );
  return withCounts(withGoods(mechanics, own));
}

/** Leaves room in an id for a hash, and for the prefix of an upload. */
const HASHED_SLUG_LENGTH = 18;

/** A name that an id cannot spell gets a hash, so that two such files do not share their seasons. */
function idFrom(stem: string): string {
  const words = kebabCase(deburr(stem));
  const slug = words.replace(/[^a-z\d-]/g, "").replace(/^[\d-]+/, "");
  if (slug && slug === words) return slug.slice(0, 32);
  const hash = createHash("sha256").update(stem.normalize()).digest("hex").slice(0, 6);
  return `${slug.slice(0, HASHED_SLUG_LENGTH).replace(/-+$/, "") || "world"}-${hash}`;
}

/** Fills in what a short file leaves out. An heir never has its parent's id, which seasons and casts are kept by. */
export function withDefaults({ world, own, lineage }: Gathered): Tree {
  const stem = basename(lineage[0]?.file ?? "").replace(/(\.(ya?ml|json|txt))+$/i, "");
  const cast = listAt(world, "cast").length || 1;
  return {
    ...world,
    id: own.id ?? idFrom(stem),
    title: world.title ?? (startCase(stem).slice(0, 60) || "A World"),
    agents: world.agents ?? cast,
    mechanics: isPlainObject(world.mechanics) ? mechanicsOf(world, own) : world.mechanics,
  };
}

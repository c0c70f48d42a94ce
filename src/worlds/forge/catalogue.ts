import type { Bundle } from "../../engine/decision.js";
import type { Terrain } from "../../mechanics/land/slice.js";

/** Who gets an item, and where. One with no `needs` is gathered. */
export interface Craft {
  role: string;
  at: string;
  needs?: Bundle;
  makes?: number;
}

export const CRAFTS: Record<string, Craft> = {
  ore: { role: "miner", at: "mine" },
  stone: { role: "miner", at: "quarry" },
  coal: { role: "collier", at: "seam" },
  log: { role: "carrier", at: "forest" },
  reed: { role: "reaper", at: "marsh" },
  turnip: { role: "farmer", at: "field" },
  herb: { role: "herbalist", at: "garden" },

  bar: { role: "smelter", at: "furnace", needs: { ore: 1, coal: 1 } },
  plank: { role: "sawyer", at: "bench", needs: { log: 1 }, makes: 2 },
  rope: { role: "weaver", at: "loom", needs: { reed: 2 } },
  block: { role: "mason", at: "bench", needs: { stone: 2 } },

  pickaxe: { role: "smith", at: "anvil", needs: { bar: 3, log: 1 } },
  axe: { role: "smith", at: "anvil", needs: { bar: 2, log: 1 } },
  bell: { role: "smith", at: "anvil", needs: { bar: 2, rope: 1 } },
  cart: { role: "wright", at: "bench", needs: { plank: 4, bar: 1 } },
  ladder: { role: "wright", at: "bench", needs: { plank: 2, rope: 2 } },
  grindstone: { role: "wright", at: "bench", needs: { block: 2, plank: 1 } },

  pie: { role: "cook", at: "oven", needs: { turnip: 2, coal: 1 }, makes: 2 },
  tonic: { role: "cook", at: "oven", needs: { herb: 2, coal: 1 }, makes: 2 },
  basket: { role: "weaver", at: "loom", needs: { reed: 2 } },
  stool: { role: "wright", at: "bench", needs: { plank: 1 } },

  spear: { role: "smith", at: "anvil", needs: { bar: 1, log: 1 }, makes: 2 },
  bow: { role: "wright", at: "bench", needs: { plank: 1, rope: 1 }, makes: 2 },
  club: { role: "wright", at: "bench", needs: { log: 1, stone: 1 }, makes: 2 },
};

export const RAW = Object.keys(CRAFTS).filter((item) => !CRAFTS[item]?.needs);
export const WARES = ["pickaxe", "axe", "bell", "cart", "ladder", "grindstone"];
export const RATIONS = ["pie", "tonic", "basket", "stool"];
export const WEAPONS = ["spear", "bow", "club"];
export const FOES = [
  { name: "troll", icon: "👹" },
  { name: "boar", icon: "🐗" },
  { name: "wyrm", icon: "🐉" },
  { name: "golem", icon: "🗿" },
];

/** The members of the forge's cast whose lines suit a role. */
export const USUAL_HOLDERS: Record<string, string[]> = {
  smith: ["Hild"],
  smelter: ["Anselm"],
  miner: ["Grub"],
  collier: ["Tansy"],
  carrier: ["Wick"],
};

export const PLACES: Record<string, Pick<Terrain, "symbol" | "icon" | "colour" | "place">> = {
  mine: { symbol: "m", icon: "⛏️", colour: "cyan", place: "west" },
  quarry: { symbol: "q", icon: "🧱", colour: "white", place: "east" },
  seam: { symbol: "c", icon: "⚫", colour: "magenta", place: "east" },
  forest: { symbol: "T", icon: "🌲", colour: "green", place: "anywhere" },
  marsh: { symbol: "~", icon: "🌾", colour: "blue", place: "west" },
  field: { symbol: "=", icon: "🥕", colour: "yellow", place: "anywhere" },
  garden: { symbol: "%", icon: "🌿", colour: "green", place: "anywhere" },
  furnace: { symbol: "F", icon: "🔥", colour: "red", place: "inland" },
  anvil: { symbol: "A", icon: "⚒️", colour: "white", place: "centre" },
  bench: { symbol: "B", icon: "🪚", colour: "yellow", place: "inland" },
  loom: { symbol: "L", icon: "🧶", colour: "magenta", place: "inland" },
  oven: { symbol: "O", icon: "🥧", colour: "red", place: "centre" },
  depot: { symbol: "D", icon: "🏪", colour: "yellow", place: "edge" },
  lair: { symbol: "X", icon: "🦴", colour: "red", place: "edge" },
};

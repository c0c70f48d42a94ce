import { range, toMerged } from "es-toolkit";
import { Chance } from "../../src/engine/chance.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, World } from "../../src/worlds/world.js";

export const forge = loadWorld("forge");

export const forgeWith = (mechanics = {}, agents = 5): World => toMerged(castWorld(forge, { agents }), { mechanics });

/** What a host might write: land, packs, gathering, crafting and a goal, with no roles, team or talk. */
export function hostWorld(mechanics = {}, agents = 3, limits = {}): World {
  const plain = {
    land: {
      size: 6,
      terrain: {
        grass: { symbol: ".", icon: "🟩", place: "rest" },
        forest: { symbol: "T", icon: "🌲" },
        marsh: { symbol: "~", icon: "🌾" },
        quarry: { symbol: "q", icon: "🧱" },
        dock: { symbol: "D", icon: "⚓" },
      },
      counts: { forest: 3, marsh: 2, quarry: 2, dock: 2 },
    },
    packs: {
      capacity: 8,
      goods: ["wood", "reed", "stone", "plank", "rope", "boat", "gem"],
      tools: [],
      valuables: [],
      kit: {},
    },
    gathering: {
      wood: { from: "forest", cost: 1, amount: 2 },
      reed: { from: "marsh", cost: 1, amount: 1 },
      stone: { from: "quarry", cost: 2, amount: 1 },
    },
    crafting: {
      plank: { needs: { wood: 2 } },
      rope: { needs: { reed: 3 } },
      boat: { needs: { plank: 4, rope: 2 }, at: "dock" },
    },
    goal: {},
  };
  return World.parse({
    id: "mine",
    title: "Mine",
    premise: "Build it.",
    limits: { turns: 60, actionPoints: 3, moves: 2, whispers: 2, joinUntil: 10, capacity: 12, ...limits },
    mechanics: toMerged(plain, mechanics),
    cast: range(agents).map((seat) => ({ name: `Hand${"ABCDEFGHIJKL"[seat]}`, voice: "Plain.", tendencies: [] })),
  });
}

/** A host's world with recipes, tools, roles and a goal drawn by chance. */
export function randomWorld(seed: number): World {
  const chance = Chance.from("host world", seed);
  const some = (items: string[], most: number) =>
    Object.fromEntries(
      chance
        .shuffle(items)
        .slice(0, chance.between(1, 2))
        .map((item) => [item, chance.between(1, most)]),
    );
  const raw = ["wood", "reed", "stone"];
  const saw = chance.pick(["none", "dealt", "crafted"]);
  const recipe = (inputs: string[]) => ({
    makes: chance.between(1, 2),
    needs: some(inputs, 2),
    ...(chance.odds(0.5) && { at: "dock" }),
  });
  const world = hostWorld(
    {
      packs: { capacity: chance.between(6, 10), tools: saw === "none" ? [] : ["saw"], dealTools: saw === "dealt" },
      goal: {
        make: some([...raw, "plank", "boat", "boat"], 5),
        ...(chance.odds(0.6) && { at: "dock" }),
        ...(chance.odds(0.3) && { each: { rope: 1 } }),
      },
      ...(chance.odds(0.5) && {
        roles: {
          list: [
            { name: "cutter", gathers: ["wood"], crafts: ["rope"] },
            { name: "joiner", crafts: ["plank"], gathers: ["stone"] },
            { name: "wright", crafts: ["boat"] },
          ],
        },
      }),
      ...(chance.odds(0.5) && {
        team: {
          organisation: chance.pick(["parallel", "coordinator", "mutual"]),
          ...(chance.odds(0.5) && { fails: { turn: chance.between(2, 8) } }),
        },
      }),
    },
    chance.between(1, 7),
    { turns: 80 },
  );
  world.mechanics.crafting = {
    plank: { ...recipe(raw), ...(saw !== "none" && { tool: "saw" }) },
    rope: recipe(raw),
    boat: recipe([...raw, "plank", "rope", "plank"]),
    ...(saw === "crafted" && { saw: recipe(raw) }),
  };
  return world;
}

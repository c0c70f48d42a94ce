import { expect, test } from "vitest";
import { namerOf } from "../../src/engine/draft.js";
import type { Rules } from "../../src/engine/rules.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { suggestions } from "../../src/engine/view.js";
import { BARE } from "../../src/mechanics/bare.js";
import { Crafted } from "../../src/mechanics/crafting.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Equipped } from "../../src/mechanics/packs/index.js";
import { ideasFor } from "../../src/minds/menu/ideas.js";
import { perceive } from "../../src/minds/mind.js";
import { dayOf } from "../../src/story/chores.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf, type World } from "../../src/worlds/world.js";
import { table } from "../forge/table.js";
import { hostWorld } from "../forge/worlds.js";
import { hamlet } from "../support/hamlet.js";
import { anIsland, go, ISLAND, stateOf } from "../support/island.js";

const gistOf = (rules: Rules, id: string) => rules.mechanics.find((one) => one.id === id)?.gist?.(rules);

test("talk speaks of earshot wherever a mechanic narrows who hears", () => {
  const gists = ["island", "town", "forge"].map((name) => gistOf(rulesOf(castWorld(loadNamedWorld(name))), "talk"));
  expect(gists.map((gist) => gist?.split(" hear")[0])).toEqual(["All", "Those in earshot", "Those in earshot"]);
});

test.each([
  ["bare", [BARE, BARE, BARE]],
  ["blighted", [9, 9, 9]],
  ["bare or blighted", [BARE, 9, 9]],
])("forests that are %s are called so", (word, [A1, A2, A6]) => {
  const { island, ann } = anIsland({ ann: {} }, { mechanics: { regrowth: { forest: { stock: 1, amount: 0 } } } });
  const land = stateOf(island.state, Land);
  land.barren = { A1, A2, A6 };
  Object.assign(land.walkers.ann, { map: land.tiles, barren: { A1, A2, A6 } });
  expect(ann.briefing).toContain(`forest: only ${word} ones`);
  island.turn({ ann: [go("forest")] });
  expect(ann.refusals).toBe(`Every forest that you know is ${word}.`);
});

test("only the six nearest bare tiles are listed", () => {
  const { island, ann } = anIsland({ ann: { at: "G1" } }, { mechanics: { regrowth: { forest: { stock: 1 } } } });
  const tiles = ["A7", "B7", ...[..."ABCDEF"].map((column) => `${column}1`)];
  stateOf(island.state, Land).walkers.ann.barren = Object.fromEntries(tiles.map((tile) => [tile, BARE]));
  expect(ann.briefing).toContain("Picked bare: F1, E1, D1, C1, B1, A1 and 2 more.");
});

test("work that a role bars is not suggested", () => {
  const list = [
    { name: "joiner", gathers: ["wood"], crafts: ["plank"], who: ["HandA"] },
    { name: "roper", who: ["HandB"] },
  ];
  const game = table(hostWorld({ roles: { list }, goal: { make: { boat: 1 } } }, 2));
  const work = (actor: string) => {
    game.place(actor, "forest", { wood: 2, reed: 3 });
    const all = suggestions(game.rules, game.view(actor));
    return all.filter(({ type }) => ["gather", "craft"].includes(type)).map(({ item }) => item);
  };
  expect([work("HandA"), work("HandB")]).toEqual([["wood", "plank", "rope"], ["rope"]]);
});

test("the sea, rafts and trade are spoken of only where there are any", () => {
  const told = (world: World) => {
    const rules = rulesOf(world);
    const { state, events } = createGame(rules, 1, namesOf(world));
    const ideas = ideasFor(perceive(rules, begin(rules, state).state, [], world.cast[0].name));
    return [
      ...events.filter(Equipped.is).map((event) => rules.tell(event, namerOf(state.names))),
      ...rules.mechanics.map((mechanic) => mechanic.rules?.(rules)),
      ...ideas.map(({ why }) => why),
    ].join("\n");
  };
  expect(told(castWorld(ISLAND))).toMatch(/washes up with.*Rafts are unharmed/s);
  const inland = castWorld(hamlet({ social: true }));
  expect(told(inland)).toMatch(/starts with.*a storm's turn.*wood at a time; to trade/s);
  expect(told(inland)).not.toMatch(/washes up with|Rafts are unharmed/);
  const { trade, alliances, reputation, ...mechanics } = inland.mechanics;
  expect(told({ ...inland, mechanics })).toMatch(/wood at a time$/m);
});

test("a deed that is repeated on the spot is told once", () => {
  const day = ["saws", "planes", "saws", "saws", "walks", "saws"].map((text, id) => ({
    ...{ id, text, turn: 1, witnesses: [], causes: [] },
    type: text === "walks" ? "moved" : Crafted.type,
  }));
  const deeds = dayOf(day, day, { predicate: ({ text }) => String(text), name: String });
  expect(deeds).toEqual(["saws (3 times)", "planes", "walks", "saws"]);
});

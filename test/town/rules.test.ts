import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { allTiles, distance, routesFrom, rowOf } from "../../src/engine/grid.js";
import { intervene } from "../../src/engine/intervene.js";
import { begin, createGame, propose, resolve } from "../../src/engine/turn.js";
import { Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Survival } from "../../src/mechanics/survival.js";
import { effectOf } from "../../src/mechanics/town/invention/derive.js";
import { Stores } from "../../src/mechanics/town/stores/slice.js";
import { parsePlan } from "../../src/minds/phrases.js";
import { rulesText } from "../../src/minds/rules-text.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { namesOf, rulesOf } from "../../src/worlds/world.js";
import { stateOf } from "../support/island.js";
import { aTown, type TownOptions } from "../support/town.js";

/** Maud, Wick and Brenna, who do only what they are told, in the words that a player would type. */
function threeSettlers(options: TownOptions = {}, seed = 1) {
  const world = aTown({ agents: 3, without: ["skills", "regrowth"], ...options });
  const rules = rulesOf(world);
  let { state, events } = createGame(rules, seed, namesOf(world));
  const apply = (transition) => {
    state = transition.state;
    events = [...events, ...transition.events];
  };
  const tilesOf = (terrain) =>
    allTiles(rules.settings(Land).size).filter((at) => terrainOn(rules, stateOf(state, Land).tiles, at) === terrain);
  return {
    tilesOf,
    size: rules.settings(Land).size,
    put(actor, terrain, pack = {}) {
      Object.assign(stateOf(state, Land).walkers[actor], { at: tilesOf(terrain)[0], map: stateOf(state, Land).tiles });
      stateOf(state, Packs).packs[actor] = pack;
    },
    turn(plans: Record<string, string> = {}) {
      const read = ([me, text]) => [me, { actions: parsePlan(text, new Vocabulary(rules, state.names, me)) }];
      apply(begin(rules, state));
      apply(propose(rules, state, Object.fromEntries(Object.entries(plans).map(read))));
      apply(resolve(rules, state, {}));
    },
    host: (power) => apply(intervene(rules, state, { kind: "power", power })),
    of: (slice) => stateOf(state, slice) as Record<string, Record<string, unknown>>,
    last: (type) => events.findLast((event) => event.type === type),
  };
}

test.each([1, 2, 3, 4])("on seed %i the river runs unbroken from north to south", (seed) => {
  const { tilesOf, size } = threeSettlers({}, seed);
  const river = tilesOf("river");
  expect(routesFrom(size, river[0], (tile) => river.includes(tile)).size).toBe(river.length);
  expect(new Set(river.map(rowOf)).size).toBe(size);
  expect(distance(tilesOf("granary")[0], tilesOf("smithy")[0])).toBe(1);
});

test("wood and vine become a fish trap, which an onlooker can then build", () => {
  const town = threeSettlers();
  town.put("Wick", "river", { wood: 1, vine: 1 });
  town.put("Maud", "river", { wood: 1, vine: 1 });
  town.host({ type: "inspire", target: "Wick", technique: "fishing" });
  town.turn({ Wick: 'invent fishing 1 wood 1 vine as "Eel Basket"', Maud: "rig fishing" });
  expect(town.last("invented")).toMatchObject({ name: "Eel Basket", helps: "fish", power: 1 });
  expect(town.last("refused")?.reason).toContain("You know no device");

  town.turn({ Wick: "gather fish" });
  expect(town.last("gathered")?.items).toEqual({ fish: 3 });
  town.turn({ Maud: "rig fishing, gather fish" });
  expect(town.last("device_rigged")).toMatchObject({ actor: "Maud", name: "Eel Basket" });
  expect(town.last("refused")?.reason).toContain("You do not know fishing");
});

test("the wrong materials are lost, and teach what was lacking", () => {
  const town = threeSettlers();
  town.put("Wick", "river", { reed: 1, clay: 1 });
  town.turn({ Wick: "invent fishing 1 reed 1 clay" });
  expect(town.last("invention_botched")?.lacks).toBe("binding");
  expect(town.of(Packs).packs.Wick).toEqual({});
});

test("no heap of materials passes the bounds", () => {
  const rules = rulesOf(aTown());
  expect(effectOf(rules, "felling", { ore: 50, flint: 50 })).toMatchObject({ power: 2, lasts: 24 });
});

test.each([
  ["invent flying 1 wood 1 vine", "Say it is for felling, fishing"],
  ["invent fishing 4 wood 1 vine", "at most 4 pieces"],
  ["invent fishing 1 grain 1 vine", 'You cannot build with "grain"'],
  ["work gold", "You can work for axe"],
  ["draw 1 grain", 'First "go granary"'],
  ["study smithing", "That is learned at the smithy"],
  ["secede", "You are in no group"],
])("%s is refused with the cure", (plan, reason) => {
  const town = threeSettlers();
  town.put("Wick", "forest");
  town.turn({ Wick: plan });
  expect(town.last("refused")?.reason).toContain(reason);
});

test("a tool wears out, and only a smith can make another", () => {
  const town = threeSettlers({ set: { wear: { uses: 2 } } });
  town.put("Wick", "forest", { axe: 1 });
  town.put("Maud", "smithy", { ore: 2, wood: 1 });
  town.turn({ Wick: "gather wood, gather wood", Maud: "craft axe" });
  expect(town.of(Packs).packs.Wick).toEqual({ wood: 4 });
  expect(town.last("refused")?.reason).toContain("You do not know smithing");
  town.host({ type: "inspire", target: "Maud", technique: "smithing" });
  town.turn({ Maud: "craft axe" });
  expect(town.of(Packs).packs.Maud).toEqual({ axe: 1 });
});

test("a frost shuts the fields and costs wood or stamina, until it lifts", () => {
  const town = threeSettlers();
  town.put("Wick", "field", { wood: 2 });
  town.put("Maud", "field");
  town.host({ type: "frost", turns: 1 });
  expect(() => town.host({ type: "frost" })).toThrow("freezing already");
  town.turn({ Wick: "gather grain" });
  expect(town.last("refused")?.reason).toContain("until the thaw, on turn 2");
  expect(town.of(Survival)).toMatchObject({ Wick: { stamina: 9 }, Maud: { stamina: 6 } });
  town.turn({ Wick: "gather grain" });
  expect(town.last("gathered")?.items).toEqual({ grain: 2 });
  expect(town.of(Packs).packs.Wick).toMatchObject({ wood: 1 });
});

test("rats eat half the granary's food and nothing else", () => {
  const town = threeSettlers();
  town.host({ type: "rats" });
  expect(Object.values(town.of(Stores).goods)).toEqual([{ grain: 4, wood: 3 }]);
});

test("a group's store is its members' alone, and spills when the last one leaves", () => {
  const town = threeSettlers();
  for (const actor of ["Maud", "Wick", "Brenna"]) town.put(actor, "forest", { ore: 2 });
  town.turn({ Maud: 'found "The Millers", stock 2 ore' });
  town.turn({ Wick: "enlist Maud, draw 1 ore, gather wood", Brenna: "draw 1 ore" });
  expect(town.of(Packs).packs).toMatchObject({ Wick: { ore: 3, wood: 2 }, Brenna: { ore: 2 } });
  expect(town.last("refused")).toMatchObject({ actor: "Brenna", reason: "Only its group may draw from this store." });
  town.turn({ Maud: "secede", Wick: "emigrate" });
  expect(town.last("group_disbanded")?.name).toBe("The Millers");
  expect(Object.values(town.of(Packs).ground)).toEqual([{ ore: 4, wood: 2 }]);
});

test("one order keeps a worker fed and hauling for many turns", () => {
  const town = threeSettlers();
  town.turn({ Wick: "work wood", Maud: "work grain", Brenna: "work grain" });
  for (const _ of range(15)) town.turn();
  expect(town.last("refused")).toBeUndefined();
  expect(town.last("collapsed")).toBeUndefined();
  expect(town.of(Stores).tally.Wick).toBeGreaterThan(5);
});

test("the rules say who hears, and a whisper stops where a voice does", () => {
  expect(rulesText(rulesOf(aTown()))).not.toContain("All hear");
  expect(rulesText(rulesOf(aTown({ without: ["earshot"] })))).toContain("All hear");
  const town = threeSettlers({ set: { earshot: { steps: 0 } } });
  town.put("Wick", "forest");
  town.put("Maud", "granary");
  town.turn({ Wick: "whisper Maud hello" });
  expect(town.last("refused")?.reason).toBe("Maud cannot hear you.");
});

test.each([
  [{ winter: { length: 24 } }, "winter would never end"],
  [{ invention: { uses: { flying: { helps: "flint", wants: ["light"] } } } }, 'no material is "light"'],
  [{ livelihood: { reserve: { gold: 1 } } }, 'nobody can gather or craft "gold"'],
])("the setting %j is refused with the cause", (set, cause) => {
  expect(() => rulesOf(aTown({ set }))).toThrow(cause);
});

test("no two groups have one name", () => {
  const town = threeSettlers();
  town.put("Maud", "river");
  town.put("Wick", "forest");
  town.put("Brenna", "field");
  const names = ["Maud", "Wick", "Brenna"].map((actor) => {
    town.turn({ [actor]: 'found "The Millers"' });
    return town.last("group_founded")?.name;
  });
  expect(names).toEqual(["The Millers", "The Millers 2", "The Millers 3"]);
});

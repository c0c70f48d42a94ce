import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countBy, range } from "es-toolkit";
import { afterAll, describe, expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import { allTiles, columnOf, distance, rowOf, type Tile } from "../../src/engine/grid.js";
import { generateMap } from "../../src/engine/mapgen.js";
import { createGame } from "../../src/engine/turn.js";
import { Cache } from "../../src/mechanics/cache.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { Weather } from "../../src/mechanics/weather.js";
import { loadNamedWorld, loadWorld } from "../../src/worlds/load.js";
import { CharacterName } from "../../src/worlds/names.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";
import { ISLAND, stateOf } from "../support/island.js";

describe.each([
  { agents: 2, size: 6, seats: 2, counts: [4, 3, 2, 2, 2, 2] },
  { agents: 4, size: 7, seats: 2, counts: [6, 4, 4, 3, 3, 3] },
  { agents: 5, size: 8, seats: 3, counts: [8, 5, 6, 4, 4, 4] },
  { agents: 8, size: 9, seats: 3, counts: [12, 8, 9, 5, 5, 5] },
])("an island for $agents", ({ agents, size, seats, counts }) => {
  const world = castWorld(ISLAND, { agents });
  const rules = rulesOf(world);
  const games = range(12).map((seed) => {
    const { state } = createGame(rules, seed, namesOf(world));
    const { tiles } = stateOf(state, Land);
    const find = (symbols: string): Tile[] =>
      allTiles(size).filter((_, index) => symbols.includes(tiles.charAt(index)));
    return { state, tiles, find };
  });
  const onShore = (tile: Tile): boolean => [columnOf(tile), rowOf(tile)].some((line) => line % (size - 1) === 0);

  test("has its size, seats and terrain, laid out anew for each seed", () => {
    expect(rules.settings(Rafts).seats).toBe(seats);
    expect(new Set(games.map(({ tiles }) => tiles)).size).toBe(games.length);
    for (const { tiles, find } of games) {
      expect(tiles).toHaveLength(size * size);
      expect([..."T%o~n_X"].map((symbol) => find(symbol).length)).toEqual([...counts, 1]);
    }
  });

  test("has forest west, jungle east, beaches on the shore and caves inland", () => {
    for (const { find } of games) {
      expect(Math.max(...find("T").map(columnOf))).toBeLessThan((size - 1) / 2);
      expect(Math.min(...find("%").map(columnOf))).toBeGreaterThan((size - 1) / 2);
      expect(find("_").every(onShore)).toBe(true);
      expect(find("n").some(onShore)).toBe(false);
      expect(find("X")).toEqual([size < 8 ? "D4" : "E5"]);
    }
  });

  test("starts its cast apart, three steps from the wreck, with the tools dealt evenly", () => {
    for (const { state, find } of games) {
      const starts = Object.values(stateOf(state, Land).walkers).map(({ at }) => at);
      expect(new Set(starts).size).toBe(agents);
      expect(starts.filter((at) => distance(at, find("X").join()) !== 3 || find("^").includes(at))).toEqual([]);

      const packs = Object.values(stateOf(state, Packs).packs);
      const dealt = countBy(packs.flatMap(Object.keys), String);
      const tools = ["axe", "knife", "hammer"].map((tool) => dealt[tool] ?? 0);
      expect(Math.max(...tools) - Math.min(...tools)).toBeLessThanOrEqual(1);
      for (const pack of packs) expect(Object.entries(pack)).toHaveLength(4);
      for (const pack of packs) expect(pack).toMatchObject({ food: 1, water: 1, pearl: 3 });
    }
  });

  test("hides the cache in a cave, and forecasts one storm in each window", () => {
    for (const { state, find } of games) {
      expect(find("n")).toContain(stateOf(state, Cache).at);
      const offsets = stateOf(state, Weather).coming.map(({ turn }, window) => turn - (6 + 10 * window));
      expect(offsets.map((offset) => offset >= 0 && offset <= 5)).toEqual([true, true, true]);
    }
  });
});

test("a world without the terrain that its raft needs is refused", () => {
  const world = structuredClone(castWorld(loadWorld()));
  world.mechanics.land.counts.forest = 0;
  expect(() => rulesOf(world)).toThrow(/no forest. Raise mechanics.land.counts.forest/);
});

describe("a rocky map", () => {
  const rocky = (count: number, seed: number): string =>
    generateMap(
      6,
      [
        { symbol: "^", place: "anywhere", count, blocks: true },
        { symbol: ".", place: "rest", count: 0, blocks: false },
      ],
      Chance.from(seed),
    );

  test("is never cut in two", () => {
    for (const map of range(40).map((seed) => rocky(9, seed))) {
      const open = allTiles(6).filter((_, index) => map[index] === ".");
      const reached = new Set(open.slice(0, 1));
      for (const tile of reached) for (const next of open) if (distance(tile, next) === 1) reached.add(next);
      expect(reached.size).toBe(27);
    }
  });

  test("is refused when it cannot be whole", () => {
    expect(() => rocky(36, 0)).toThrow(/cutting the map in two/);
  });
});

describe("a world file", () => {
  const source = readFileSync(new URL("../../worlds/island.yaml", import.meta.url), "utf8");
  const folder = mkdtempSync(join(tmpdir(), "castaways-worlds-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  function saved(contents: string | Buffer): string {
    const path = join(folder, "world.yaml");
    writeFileSync(path, contents);
    return path;
  }

  test("is the same world with a byte-order mark and Windows line ends", () => {
    expect(loadWorld(saved(`\ufeff${source.replaceAll("\n", "\r\n")}`))).toEqual(ISLAND);
  });

  test("is found by name however that is typed, but a host cannot name a path", () => {
    expect(loadNamedWorld(" Island.YAML ")).toEqual(ISLAND);
    expect(() => loadNamedWorld("atlantis")).toThrow(/no world called "atlantis". Choose .*island/);
    expect(() => loadNamedWorld(saved(source))).toThrow(/no world called/);
    expect(() => loadWorld(join(folder, "missing.yaml"))).toThrow(/There is no file at/);
  });

  test.each([
    ["  talk: {}", "  magic: {}", /mechanics.magic: no such mechanic/],
    ["  proposals: {}", "", /mechanics.proposals: is missing, and trade, /],
    ["from: forest", "from: swamp", /mechanics.gathering.wood.from: "swamp" is not a terrain/],
    ["counts: { forest: 12", "counts: { swamp: 12", /sizes.3.mechanics.land.counts.swamp: "swamp" is not a terrain/],
    ["materials: { wood", "materials: { steel", /mechanics.raft.materials.steel: There is no "steel"/],
    ["kit: { food: 1", "kit: { food: 8", /mechanics.packs: the kit does not fit/],
    ["packChance: 0.5", "packChance: 5", /mechanics.theft.packChance: /],
    ["packChance: 0.5", "packChance: 0.5, luck: 1", /mechanics.theft.luck: no such setting/],
    ['symbol: "%"', 'symbol: "T"', /its own symbol/],
    ["counts: { forest: 6", "counts: { forest: 40", /no room for 40 "T" tiles/],
    ["name: Bo", "name: mara", /cast.1.name: the cast has the same name twice/],
    ["title: Castaway Island", "title: [", /line \d+/],
  ])("with %j changed to %j says what is wrong, and where", (from, to, reason) => {
    const path = saved(source.replace(from, to));
    expect(() => loadWorld(path)).toThrow(
      expect.objectContaining({ name: UserError.name, message: expect.stringMatching(reason) }),
    );
  });

  test("must be UTF-8, and of a sane size", () => {
    expect(() => loadWorld(saved(Buffer.from(source, "utf16le")))).toThrow(/world.yaml, line 1: this is not UTF-8/);
    expect(() => loadWorld(saved("#".repeat(600_000)))).toThrow(/at most 512 KB/);
  });

  test("limits the cast and the turns that a game can ask for", () => {
    for (const agents of [0, 51]) expect(() => castWorld(ISLAND, { agents })).toThrow(/Choose from 1 to/);
    expect([5, 99].map((turns) => castWorld(ISLAND, { turns }).limits.turns)).toEqual([5, 50]);
  });
});

test("a character's name cannot pass for a place, a mention or the game itself", () => {
  const names = [
    "C4",
    "raft",
    "Host",
    "constructor",
    "__proto__",
    "@everyone",
    "player-1",
    "Discordia",
    "",
    "Zoë O'Neil",
  ];
  expect(names.filter((name) => CharacterName.safeParse(name).success)).toEqual(["Zoë O'Neil"]);
});

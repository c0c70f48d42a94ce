import { createCanvas, Path2D } from "@napi-rs/canvas";
import { range } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tileAt } from "../../src/engine/grid.js";
import { ownChart, spectatorChart } from "../../src/story/chart.js";
import { Chart, type Scenery } from "../../src/story/chart-data.js";
import { markInGroups } from "../../src/story/chart-grid.js";
import { describe } from "../../src/story/pictures/alt-text.js";
import { centreOf, gridOf } from "../../src/story/pictures/geometry.js";
import { outline, UNIT } from "../../src/story/pictures/ground/outline.js";
import { drawMap } from "../../src/story/pictures/map.js";
import { illustrate } from "../../src/story/pictures/terrain-art.js";
import { loadWorld, worldNames } from "../../src/worlds/load.js";
import { Look } from "../../src/worlds/world.js";
import { moonBase } from "../support/host-world.js";
import { stagesIn } from "../support/world-stages.js";

const sceneryIn = (chart): Scenery => Chart.parse(chart).scenery as Scenery;
const [moon] = stagesIn(moonBase("valley"), 1);
const bare = { ...sceneryIn(spectatorChart(moon)), people: [] };
const under = (setting, changes = {}): Scenery => ({ ...bare, setting: { ...bare.setting, ...setting }, ...changes });

async function pixelsAt(scenery: Scenery, tile: string): Promise<string> {
  const { x, y } = centreOf(gridOf(scenery), tile);
  const { canvas } = await drawMap(scenery);
  return canvas
    .getContext("2d")
    .getImageData(x - 12, y - 12, 24, 24)
    .data.join();
}

test.each(worldNames())("%s has art for all its terrain, and shows each person once", async (name) => {
  const [stage] = stagesIn(loadWorld(name), 1);
  const scenery = sceneryIn(spectatorChart(stage));
  const undrawn = illustrate(scenery.terrain, stage.world.look).filter(({ sprites }) => sprites.length === 0);
  expect(undrawn.map(({ label }) => label)).toEqual([]);
  expect(scenery.people).toHaveLength(stage.world.cast.length);

  const own = sceneryIn(ownChart({ ...stage, open: false }, stage.state.order[0]));
  expect(new Set(own.people.map((one) => one.name)).size).toBe(own.people.length);
  expect(describe(own)).toMatch(new RegExp(`^Map of the ${stage.world.words.place},.* You.* are at `));
  await drawMap(own);
});

test.each(Look.options)("a host's terrain is drawn with its own icon under the %s look", async (look) => {
  const swapped = bare.terrain.map((kind) => (kind.label === "dome" ? { ...kind, icon: "🚀" } : kind));
  expect(await pixelsAt(under({ look }), "D4")).not.toBe(await pixelsAt(under({ look }, { terrain: swapped }), "D4"));
});

test("a world with no rafts or storms hears of neither, and is told in its own words", () => {
  const last = stagesIn(moonBase("streets"), 9).at(-1);
  const over = { ...last, state: { ...last.state, result: { outcome: "turn-limit", winners: [], scores: {} } } };
  const [ended, sealed] = [over, { ...last, open: false }].map((stage) => describe(sceneryIn(spectatorChart(stage))));
  expect(ended).toContain("The game is over.");
  expect(sealed).toContain("Where the settlers are is secret.");
  expect(ended + sealed).not.toMatch(/island|castaway|sail|storm|weather/i);
});

test("a map that shows everyone does not call their places secret", () => {
  const [stage] = stagesIn(loadWorld("delivery"), 1);
  const { sealed, people } = sceneryIn(spectatorChart({ ...stage, open: false }));
  expect([sealed, people.length]).toEqual([false, stage.world.cast.length]);
});

test("50 people on the largest map are all in the key, and leave the alt text room for the land", async () => {
  const people = range(50).map((at) => ({
    name: `Settler${at}`,
    at: at < 12 ? "C3" : tileAt(at % 26, at % 7),
    you: at === 5,
  }));
  const ground = range(26).map((row) => (row === 20 ? "D" : "#").padEnd(26, "."));
  const scenery = under({}, { people, ground });
  const { key } = await drawMap(scenery);
  const listed = key.flatMap((line) =>
    line
      .split(": ")[1]
      .split(", ")
      .map((name) => `${name} ${line.split(":")[0]}`),
  );
  expect(listed.sort()).toEqual(people.flatMap(({ name, at, you }) => (you ? [] : `${name} ${at}`)).sort());
  expect(describe(scenery)).toMatch(
    /You are at C3.*50 settlers are in view, 12 of them at C3.*Dome: A21\. Fungus: 25 tiles/,
  );
});

test("in a grid of symbols, no mark looks like terrain or like another kind, and a party is a number", () => {
  const marks = [
    { at: "A1", icon: "🔥", label: "fire" },
    { at: "A2", icon: "🔥", label: "fire" },
    { at: "B1", icon: "📦", label: "crate" },
    ...["Ada", "Ben"].map((actor) => ({ at: "C1", actor, label: actor })),
  ];
  const { legend } = markInGroups(moon, marks, ["#", "."]);
  expect(legend.map(({ symbol, label }) => `${symbol} ${label}`)).toEqual([
    "2 Ada and Ben (C1)",
    "/ fire (A1, A2)",
    "= crate (B1)",
  ]);
});

test("an outline holds the middle of each of its tiles, and of no other", () => {
  const pen = createCanvas(1, 1).getContext("2d");
  const tiles = fc.array(fc.boolean(), { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(tiles, fc.boolean(), fc.boolean(), (inside, flows, straight) => {
      const path = new Path2D(outline(6, (x, y) => inside[y * 6 + x], { flows, straight }));
      const held = range(36).map((at) =>
        pen.isPointInPath(path, ((at % 6) + 0.5) * UNIT, (Math.floor(at / 6) + 0.5) * UNIT),
      );
      expect(held).toEqual(inside);
    }),
    { seed: 3, numRuns: 80 },
  );
});

test("scenery stored before there were looks is drawn as the island", async () => {
  const [stage] = stagesIn(loadWorld(), 1);
  const now = sceneryIn(spectatorChart(stage));
  const { setting: _, ...stored } = now;
  expect((await drawMap(stored)).canvas.data().equals((await drawMap(now)).canvas.data())).toBe(true);
  expect(describe(stored)).toBe(describe(now));
});

test.each([
  ["town", "It is winter."],
  ["delivery", "It is raining."],
])("the map of %s tells of its weather when it comes, and only then", (name, words) => {
  const file = loadWorld(name);
  const told = stagesIn(file, 24, 5).map((stage) => describe(sceneryIn(spectatorChart(stage))).includes(words));
  expect(new Set(told)).toEqual(new Set([true, false]));
});

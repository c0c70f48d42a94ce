import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { range } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tileAt } from "../../src/engine/grid.js";
import { spectatorChart } from "../../src/story/chart.js";
import { Chart, type Scenery } from "../../src/story/chart-data.js";
import { overlap, Space } from "../../src/story/pictures/geometry.js";
import { drawChart } from "../../src/story/pictures/index.js";
import { placeGroups } from "../../src/story/pictures/layout.js";
import { drawMap } from "../../src/story/pictures/map.js";
import { encodePng } from "../../src/story/pictures/png.js";
import { illustrate } from "../../src/story/pictures/terrain-art.js";
import { stagesOf } from "../support/stages.js";

const chart = Chart.parse(stagesOf({ agents: 4, turns: 1 }).map((stage) => spectatorChart(stage))[0]);
const scenery = chart.scenery as Scenery;
const drawWith = (changes: Partial<Scenery>) => drawChart({ ...chart, scenery: { ...scenery, ...changes } });
const person = (name: string, at: string, you = false) => ({ name, at, you });
const meadow = (size: number): string[] => range(size).map(() => ".".repeat(size));
/** Letters that Unicode has not assigned, so that no machine has a font for them. */
const UNWRITABLE = "\u0378\u0379";

test("a map is a small PNG that is true to what was drawn", async () => {
  const { png, key } = await drawChart(chart);
  const drawn = (await drawMap(scenery)).canvas;
  const decoded = createCanvas(drawn.width, drawn.height);
  decoded.getContext("2d").drawImage(await loadImage(png), 0, 0);
  const [before, after] = [drawn.data(), decoded.data()];
  const error = before.reduce((sum, value, index) => sum + Math.abs(value - (after[index] ?? 0)), 0);
  expect(error / before.length).toBeLessThan(1);
  expect(png.length).toBeLessThan(150_000);
  expect(key).toEqual([]);
});

test.each([1, 7, 901, 902, 903])("a picture %i wide keeps its last column", async (width) => {
  const [drawn, decoded] = [createCanvas(width, 500), createCanvas(width, 500)];
  const pen = drawn.getContext("2d");
  pen.fillRect(0, 0, width, 500);
  pen.fillStyle = "#f2545b";
  pen.fillRect(width - 1, 0, 1, 500);
  decoded.getContext("2d").drawImage(await loadImage(encodePng(drawn)), 0, 0);
  expect(decoded.data().equals(drawn.data())).toBe(true);
});

test("the alt text says where everyone and everything is", async () => {
  const { alt } = await drawWith({ things: [{ at: "B3", icon: "📦", label: "2 wood" }] });
  for (const { name, at } of scenery.people) expect(alt).toMatch(new RegExp(`${name}[^.]* at ${at} \\(\\w+\\)`));
  expect(alt).toContain("At B3: 2 wood.");
  expect(alt).toContain("Wreck: D4.");
});

test("names in the shipped scripts are written, and others are numbered rather than drawn as boxes", async () => {
  const long = "Wolfeschlegelsteinhausen";
  const names = ["李明", "Ελένη", "Дмитрий", "Nguyễn", "さくら", `Bo${UNWRITABLE}`, long];
  const { key } = await drawWith({ people: names.map((name, index) => person(name, tileAt(3, index))) });
  expect(key).toEqual([`1 = Bo${UNWRITABLE} (D6)`, `2 = ${long} (D7)`]);
});

test.each([4, 13, 26])("32 people with the longest names on a map of %i stay within the limits", async (size) => {
  const people = range(32).map((index) => person(`${"漢".repeat(22)}${index}`, index % 2 ? "A1" : "C3", index === 30));
  const { alt, key } = await drawWith({ ground: meadow(size), people });
  expect(key).toHaveLength(31);
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt).toContain("You, ");
});

test("no token covers another, wherever up to 32 people stand", () => {
  const spot = fc.tuple(fc.nat(25), fc.nat(25));
  const crowds = fc.array(spot, { minLength: 1, maxLength: 32, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 26 }), fc.integer({ min: 1, max: 26 }), crowds, (size, spread, spots) => {
      const within = Math.min(size, spread);
      const people = spots.map(([x, y]) => person("Bo", tileAt(x % within, y % within)));
      const groups = placeGroups(new Space(), { ...scenery, ground: meadow(size), people });
      const tokens = groups.flatMap((group) => group.tokens);
      const close = (a: (typeof tokens)[number], b: typeof a) =>
        Math.hypot(a.x - b.x, a.y - b.y) < Math.min(a.width, b.width) - 2;
      expect(tokens).toHaveLength(people.length);
      expect(tokens.filter((a) => tokens.some((b) => a !== b && close(a, b)))).toEqual([]);
      expect(groups.filter((a) => groups.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(groups.filter((group) => !new Space().isFree(group))).toEqual([]);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("marks are explained in the key, whatever their icons", async () => {
  const things = [
    { at: "A1", icon: "❔", label: "spring, according to Bo" },
    { at: "A1", icon: "fire", label: "a\nfire" },
    { at: "B2", icon: "🎺", label: "a trumpet" },
  ];
  expect((await drawWith({ things })).key).toEqual([
    "❔ A1: spring, according to Bo",
    "📍 A1: a fire",
    "🎺 B2: a trumpet",
  ]);
});

test("invented terrain takes a picture by its icon, if that is free, or else its own colour", async () => {
  const kind = (label: string, icon: string, symbol: string) => ({
    label,
    icon,
    symbol,
    colour: "red",
    plain: false,
    landmark: false,
  });
  const terrain = [
    kind("taiga", "🌲", "t"),
    kind("forest", "🌳", "f"),
    kind("cueva", "🦇", "c"),
    kind(UNWRITABLE, "🔮", "v"),
  ];
  expect(illustrate(terrain).map(({ sprites }) => sprites.length > 0)).toEqual([false, true, true, false]);
  const { key } = await drawWith({ terrain, people: [], ground: range(4).map(() => "tfcv") });
  expect(key).toEqual([`Terrain v = ${UNWRITABLE}`]);
});

test("a chart stored by an earlier version is still drawn", async () => {
  const { alt } = await drawChart(Chart.parse({ rows: chart.rows, legend: chart.legend }));
  for (const { name, at } of scenery.people) expect(alt).toMatch(new RegExp(`${name}[^.]* at ${at}`));
  expect(alt).toContain("Forest: ");
});

test("the built bot draws without loading the canvas on its main thread, and then exits", async () => {
  const script = `
    import { createRequire } from "node:module";
    const { drawChart } = await import("./dist/src/story/pictures/index.js");
    const { png } = await drawChart(${JSON.stringify(chart)});
    const loaded = Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("napi-rs"));
    console.log(png.toString("latin1", 1, 4), loaded);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
  expect(stdout.trim()).toBe("PNG false");
});

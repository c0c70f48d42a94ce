import { expect, test } from "vitest";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { ownChart, spectatorChart } from "../../src/story/chart.js";
import { Chart } from "../../src/story/chart-data.js";
import { drawChart } from "../../src/story/pictures/index.js";
import { drawMap } from "../../src/story/pictures/map.js";
import type { Stage } from "../../src/story/stage.js";
import { castWorld } from "../../src/worlds/world.js";
import { anIsland, ISLAND, type Island, stateOf } from "../support/island.js";

const world = castWorld(ISLAND, { agents: 4 });
const stageOf = ({ rules, state }: Island, open = false): Stage => ({ world, rules, state, open, minds: {} });
const publicChart = (island: Island, open = false): Chart => Chart.parse(spectatorChart(stageOf(island, open)));
const altOf = async (island: Island): Promise<string> => (await drawChart(publicChart(island))).alt;

/** Drawn afresh, since the cache would make any two equal charts agree. */
async function pixelsOf({ scenery }: Chart): Promise<Buffer> {
  if (!scenery) throw new Error("The chart has no scenery.");
  return (await drawMap(scenery)).canvas.data();
}

function withSecrets(at: string, wood: number, bluff: boolean): Island {
  const rafts = [
    { at: "A4", owners: ["Mara"], materials: { wood } },
    { at: "D1", owners: ["Bo"], work: 6 + wood },
  ];
  const { island } = anIsland({ Mara: { at, pack: { wood } }, Bo: {} }, { rafts });
  island.host({ type: "storm", bluff });
  stateOf(island.state, Packs).ground[at] = { wood };
  if (bluff) stateOf(island.state, Land).tiles = stateOf(island.state, Land).tiles.replaceAll("T", "o");
  return island;
}

test("sealed games that differ only in secrets, a bluff among them, look and read the same", async () => {
  const [one, other] = [withSecrets("B2", 1, false), withSecrets("F5", 4, true)];
  expect(publicChart(one)).toEqual(publicChart(other));
  expect(await drawChart(publicChart(one))).toEqual(await drawChart(publicChart(other)));
  expect((await pixelsOf(publicChart(one))).equals(await pixelsOf(publicChart(other)))).toBe(true);
  expect(await altOf(one)).toMatch(
    /Storm warning for turn 2\. Where the castaways are is secret\..*A4: collecting materials/,
  );
  expect((await pixelsOf(publicChart(one, true))).equals(await pixelsOf(publicChart(other, true)))).toBe(false);
});

test.each([
  [false, "A storm has just struck."],
  [true, "The weather is calm."],
])(
  "after a warning (bluff: %s) the map tells what came, for one turn, even if all sheltered",
  async (bluff, weather) => {
    const { island } = anIsland({ Mara: { at: "E6" }, Bo: { at: "E6" } });
    island.host({ type: "storm", bluff });
    island.turn();
    expect(await altOf(island)).toContain("Storm warning for turn 2.");
    island.turn();
    expect(await altOf(island)).toContain(weather);
    island.turn();
    expect(await altOf(island)).toContain("The weather is calm.");
  },
);

test("a player's map marks them, and is exact only about rafts that they know", async () => {
  const island = withSecrets("G7", 3, false);
  const own = Chart.parse(ownChart(stageOf(island), "Mara"));
  expect(own.scenery?.people).toEqual([{ at: "G7", name: "Mara", you: true }]);
  expect(own.scenery?.rafts.map(({ stages }) => stages)).toEqual([
    [0.2, 0, 0],
    [1, 1, 0],
  ]);
  expect(publicChart(island, true).scenery?.rafts[1]?.stages).toEqual([1, 1, 0.5]);
  expect((await drawChart(own)).alt).toContain("You are at G7");
});

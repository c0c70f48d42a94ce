import { expect, test } from "vitest";
import { finale } from "../../src/story/bookends.js";
import { spectatorChart } from "../../src/story/chart.js";
import { describe as altText } from "../../src/story/pictures/alt-text.js";
import { briefRecap } from "../../src/story/recap.js";
import { castWorld } from "../../src/worlds/world.js";
import { anIsland, ISLAND, launch, promise, secretly } from "../support/island.js";

const stageOf = ({ rules, state }, open) => ({
  world: castWorld(ISLAND, { agents: 2 }),
  rules,
  state,
  open,
  minds: {},
});

test("sealed days with nothing to tell differ, and recall only what is public", () => {
  const { island } = anIsland(
    { Mara: {}, Bo: {} },
    { rafts: [{ at: "D1", owners: ["Mara"], materials: { wood: 7 } }], mechanics: { land: { mustMeet: false } } },
  );
  island.turn({ Mara: [promise("Bo", { kind: "seat" })], Bo: [secretly(promise("Mara", { kind: "seat" }))] });
  const days = [2, 3, 4, 5].map((turn) => briefRecap(stageOf(island, false), turn, [], [], []).recap.lines.join("\n"));
  expect(new Set(days).size).toBe(4);
  expect(days.join()).toMatch(/Mara has promised Bo a seat/);
  expect(days.join()).toMatch(/Mara's raft at D1/);
  expect(days.join()).not.toMatch(/Bo has promised|7\//);
});

test.each([
  { pearl: 9, explained: true },
  { pearl: 1, explained: false },
])("when a later raft carries $pearl pearls, the finale gives the rule: $explained", ({ pearl, explained }) => {
  const { island } = anIsland(
    { Mara: { at: "D1" }, Bo: { at: "D1", pack: { pearl } } },
    {
      rafts: ["Mara", "Bo"].map((owner) => ({ at: "D1", owners: [owner], work: 99 })),
      mechanics: { raft: { capsizeChance: 0 } },
    },
  );
  island.turn({ Mara: [launch()] });
  island.turn({ Bo: [launch()] });
  const stage = stageOf(island, true);
  const [scores] = finale(stage, { events: [], hostActs: [], audience: [], spend: "" }).sections;
  expect(scores.lines[0].startsWith("Score by sailing")).toBe(explained);
  expect(altText(spectatorChart(stage).scenery)).toContain("The game is over, and 2 sailed away.");
});

test("a busy host's last deed still makes the finale, in ten lines", () => {
  const hostActs = Array.from({ length: 25 }, (_, turn) => ({ turn, deed: `muted number ${turn}` }));
  const stage = stageOf(anIsland({ Mara: {}, Bo: {} }).island, true);
  const { lines } = finale(stage, { events: [], hostActs, audience: [], spend: "" }).sections.at(-1);
  expect(lines.length).toBeLessThanOrEqual(10);
  expect(lines.at(-1)).toContain("Turn 24: muted number 24");
});

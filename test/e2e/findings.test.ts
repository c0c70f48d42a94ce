import { expect, test } from "vitest";
import type { Analysis } from "../../src/lab/analysis/types.js";
import { setUpLab } from "../support/lab.js";

const FILE = `world: delivery
seeds: 12
agents: 3
turns: 15
models: [scripted]
conditions:
  usual:
  twin:
  planted: { mechanics: { dispatch: { fee: { base: 30 } } } }
`;

test("real games show an effect planted in a condition's settings, and none between two identical conditions", async () => {
  const lab = await setUpLab();
  const { status, stdout, stderr } = await lab.run(FILE);
  expect(status, stderr).toBe(0);
  const { analysis }: { analysis: Analysis } = JSON.parse(lab.read("results.json"));
  const [, twin, planted] = analysis.conditions;

  expect(twin.differences.length).toBeGreaterThan(20);
  expect(twin.differences.filter(({ found, value }) => found || value !== 0)).toEqual([]);
  expect(stdout).toContain("No difference was found for “twin”");

  const profit = planted.differences.find(({ figure }) => figure === "profit");
  expect(profit).toMatchObject({ found: true, units: 12 });
  expect(profit.interval[0]).toBeGreaterThan(0);
  expect(stdout).toMatch(/“planted” against “usual”: .*profit rose/);
});

import { range, sumBy } from "es-toolkit";
import { expect, test } from "vitest";
import type { Setup } from "../../src/engine/mechanic.js";
import { askFor, bidFor } from "../../src/mechanics/variants/archipelago/prices.js";

const market = (slope: number, usual: number) =>
  ({ settings: () => ({ slope, buys: { tea: usual }, sells: { tea: usual } }) }) as unknown as Setup;

test.each([0, 0.001, 0.04, 0.5])("at a slope of %d, a lot costs what its items would one by one", (slope) => {
  for (const usual of [1, 7, 300]) {
    const priceAt = (glut: number) => {
      const factor = range(Math.abs(glut)).reduce((left) => (glut > 0 ? left * (1 - slope) : left / (1 - slope)), 1);
      return Math.max(1, Math.round(usual * Math.min(4, factor)));
    };
    for (const tea of [-200, -30, -1, 0, 1, 30, 200])
      for (const count of [0, 1, 2, 31, 120]) {
        const setup = market(slope, usual);
        expect(bidFor(setup, { tea }, "tea", count)).toBe(sumBy(range(count), (sold) => priceAt(tea + sold)));
        expect(askFor(setup, { tea }, "tea", count)).toBe(sumBy(range(count), (bought) => priceAt(tea - bought - 1)));
      }
  }
});

test("a huge lot is priced in one pass", () => {
  expect(bidFor(market(0, 7), {}, "tea", 1_000_000)).toBe(7_000_000);
  expect(bidFor(market(0.5, 8), {}, "tea", 1_000_000)).toBe(8 + 4 + 2 + 999_997);
});

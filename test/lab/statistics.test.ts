import { meanBy, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { clusteredCorrelation, type Point, plainCorrelation } from "../../src/lab/statistics/correlation.js";
import { differenceOf } from "../../src/lab/statistics/difference.js";
import { type Estimate, estimateOf, type Tally, wilson } from "../../src/lab/statistics/estimate.js";
import { holm } from "../../src/lab/statistics/holm.js";
import { pOf, reachOf } from "../../src/lab/statistics/student.js";
import { hits, normal } from "./report-findings.js";
import reference from "./statistics-reference.json" with { type: "json" };

const near = (values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 6));
const like = ({ value, interval, p }: { value: number; interval: number[]; p?: number }): object => ({
  value: expect.closeTo(value, 9),
  interval: near(interval),
  ...(p === undefined ? {} : { p: expect.closeTo(p, 7) }),
});
const singles = (values: number[]): Tally[] => values.map((part) => ({ part, whole: 1 }));
const tallies = ({ parts, wholes }: { parts: number[]; wholes: number[] }): Tally[] =>
  parts.map((part, seed) => ({ part, whole: wholes[seed] ?? 0 }));
const alike = (seeds: number, part: number, whole: number): Tally[] => range(seeds).map(() => ({ part, whole }));

describe("against the values that scripts/lab-reference.py printed", () => {
  const { mean, paired, rate, rates, pearson, sign } = reference;
  const points = pearson.x.map((xs, seed) => xs.map((x, seat): Point => [x, pearson.y[seed]?.[seat] ?? 0]));

  test.each(reference.student)("Student's t on $freedom degrees of freedom", ({ freedom, reach, t, p }) => {
    expect(reachOf(freedom)).toBeCloseTo(reach, 5);
    expect(pOf(t, freedom) / p).toBeCloseTo(1, 5);
  });

  test.each(reference.wilson)("Wilson's interval for $hits of $n", ({ hits, n, interval }) => {
    expect(wilson(hits / n, n)).toEqual(near(interval));
  });

  test("a mean", () => {
    expect(estimateOf(singles(mean.values), "number")).toMatchObject(like(mean));
  });

  test("a paired difference", () => {
    expect(differenceOf(singles(mean.values), singles(paired.after), "number")).toMatchObject(like(paired));
  });

  test("the sign test, where every seed differs by the same", () => {
    const shifted = singles(mean.values.map((value) => value + 0.1));
    expect(differenceOf(singles(mean.values), shifted, "number")).toMatchObject({ p: sign.p, interval: null });
  });

  test("a rate, and the difference of two", () => {
    expect(estimateOf(tallies(rate), "count")).toMatchObject(like(rate));
    expect(differenceOf(tallies(rate), tallies(rates), "count")).toMatchObject(like(rates));
  });

  test("Pearson's r, plain and by seed", () => {
    expect(plainCorrelation(points.flat())).toMatchObject({ ...like(pearson), n: 32 });
    expect(clusteredCorrelation(points)).toMatchObject({ ...like(reference.jackknife), n: 32, units: 8 });
  });

  test("Holm's correction", () => {
    expect(holm(reference.holm.ps)).toEqual(near(reference.holm.adjusted));
  });
});

describe("with little to go on", () => {
  test("never and always have intervals as wide as their seeds allow", () => {
    expect(estimateOf(alike(20, 0, 50), "count")?.interval).toEqual(near([0, 0.161125]));
    expect(estimateOf(alike(20, 50, 50), "count")?.interval).toEqual(near([0.838875, 1]));
    expect(differenceOf(alike(20, 1, 1), alike(20, 1, 1), "count")).toMatchObject({
      interval: near([-0.161125, 0.161125]),
      p: null,
    });
  });

  test("a few cases with no hit are not taken for certainty", () => {
    expect(differenceOf(alike(6, 0, 1), alike(6, 30, 100), "count")?.p).toBeGreaterThan(0.1);
  });

  test("one busy seed does not make a rate sure, nor a difference found", () => {
    const busy = [{ part: 90, whole: 100 }, ...alike(5, 0, 2)];
    const honest = busy.map(({ whole }) => ({ part: 0, whole }));
    expect(differenceOf(honest, busy, "count")?.p).toBeGreaterThan(0.25);
    expect(estimateOf(busy, "count")?.interval?.[0]).toBeLessThan(0.1);
  });

  test("one seed has no interval, and no occasion has no figure", () => {
    expect(estimateOf(alike(1, 30, 100), "count")).toEqual({ value: 0.3, interval: null, units: 1 });
    expect(estimateOf(alike(5, 0, 0), "count")).toBeNull();
    expect(differenceOf(alike(5, 0, 0), alike(5, 1, 2), "count")).toBeNull();
  });

  test("rounding error is neither a difference nor a correlation", () => {
    expect(differenceOf(alike(30, 0.3, 1), alike(30, 0.1 + 0.2, 1), "number")).toMatchObject({ value: 0, p: null });
    expect(plainCorrelation(range(7).map((x) => [x, 0.1]))).toBeNull();
  });
});

describe("in 1,000 simulated experiments of 20 seeds, whose cases share their seed's luck", () => {
  const bySeed = <T>(make: () => T): T[] => range(20).map(make);
  const rateOf = (chance: Chance, odds: number): Tally => {
    const whole = chance.between(0, 20);
    return { part: hits(chance, whole, odds), whole };
  };
  const cases: Record<string, [truth: number, (chance: Chance) => Estimate | null]> = {
    "a mean": [3, (chance) => estimateOf(singles(bySeed(() => 3 + normal(chance))), "number")],
    "a rate": [
      0.3,
      (chance) =>
        estimateOf(
          bySeed(() => rateOf(chance, chance.fraction() * 0.6)),
          "count",
        ),
    ],
    "a rate with a few busy seeds": [
      0.3,
      (chance) =>
        estimateOf(
          bySeed(() => {
            const whole = chance.odds(0.2) ? 60 : 4;
            return { part: hits(chance, whole, chance.fraction() * 0.6), whole };
          }),
          "count",
        ),
    ],
    "a rate of wins": [0.8, (chance) => estimateOf(singles(bySeed(() => Number(chance.odds(0.8)))), "count")],
    "a difference of rates": [
      0.2,
      (chance) => {
        const side = (least: number): Tally[] => bySeed(() => rateOf(chance, least + chance.fraction() * 0.6));
        return differenceOf(side(0), side(0.2), "count");
      },
    ],
    "a correlation": [
      0.5,
      (chance) =>
        clusteredCorrelation(
          bySeed(() => {
            const [shared, luck] = [normal(chance), normal(chance)];
            return range(5).map((): Point => {
              const x = shared + normal(chance);
              return [x, x + Math.sqrt(3) * (luck + normal(chance))];
            });
          }),
        ),
    ],
  };

  test.each(Object.entries(cases))("the interval of %s holds the truth about 95 times in 100", (name, [truth, run]) => {
    const chance = Chance.from(name);
    const covered = meanBy(range(1000), () => {
      const [low = 1, high = 0] = run(chance)?.interval ?? [];
      return Number(low <= truth && truth <= high);
    });
    expect(covered).toBeGreaterThan(name.includes("busy") ? 0.9 : 0.93);
    expect(covered).toBeLessThan(0.98);
  });
});

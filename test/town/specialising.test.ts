import { meanBy } from "es-toolkit";
import { expect, test } from "vitest";
import { simulate } from "../support/simulate.js";
import { aTown, divisionOfLabour, IDLE_SKILLS, keepingToATrade } from "../support/town.js";

const SEEDS = [1, 2, 3];

test("people specialise with no job given, and only by chance when practice yields nothing", () => {
  const play = (set) => SEEDS.map((seed) => simulate(aTown({ turns: 42, set }), seed));
  const [on, off] = [play({}), play(IDLE_SKILLS)];
  const callingsIn = ({ events }) => events.filter(({ type }) => type === "calling_earned").map((e) => e.calling);

  for (const game of on) expect(callingsIn(game).length).toBeGreaterThanOrEqual(2);
  expect(meanBy(on, divisionOfLabour)).toBeGreaterThan(1.25 * meanBy(off, divisionOfLabour));
  expect(meanBy(on, keepingToATrade)).toBeGreaterThan(0.08);
  expect(Math.abs(meanBy(off, keepingToATrade))).toBeLessThan(0.04);
}, 120_000);

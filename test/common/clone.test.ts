import fc from "fast-check";
import { expect, it } from "vitest";
import { clone } from "../../src/common/clone.js";

it("copies any JSON value exactly", () => {
  const same = (value: unknown): boolean => JSON.stringify(clone(value)) === JSON.stringify(value);
  fc.assert(fc.property(fc.jsonValue(), same), { seed: 1, examples: [[JSON.parse('{"__proto__":{"a":1}}')]] });
});

it("shares nothing with the original", () => {
  const original = { rafts: [{ owners: ["Bo"] }] };
  clone(original).rafts[0]?.owners.push("Mara");
  expect(original).toEqual({ rafts: [{ owners: ["Bo"] }] });
});

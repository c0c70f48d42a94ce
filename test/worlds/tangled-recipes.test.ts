import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { checkUpload } from "../../src/worlds/upload.js";

const nameOf = (at: number) => `part${String.fromCharCode(97 + Math.floor(at / 26), 97 + (at % 26))}`;
const needing = (parts: number[]) => ({ needs: Object.fromEntries(parts.map((at) => [nameOf(at), 1])) });
const FROM_WOOD = { needs: { wood: 1 } };

function upload(count: number, recipe: (at: number) => object) {
  const crafting = Object.fromEntries(range(count).map((at) => [nameOf(at), recipe(at)]));
  return () => checkUpload({ name: "mine.yaml", text: JSON.stringify({ extends: "island", mechanics: { crafting } }) });
}

const ladder = (at: number) => (at < 2 ? FROM_WOOD : needing([at - 1, at - 2]));

test.each([
  ["shared parts", 60, ladder],
  ["tools", 60, (at) => ({ ...FROM_WOOD, ...(at > 0 && { tool: nameOf(at - 1) }) })],
  ["cycles", 20, () => needing(range(20))],
])("recipes whose paths multiply through %s are refused", (_, count, recipe) => {
  expect(upload(count, recipe)).toThrow(/The recipe for "part\w+" .* more than 500 paths/);
});

test("a long chain and a short cycle pass, and so does a ladder of 12 recipes but not of 13", () => {
  expect(upload(60, (at) => (at === 0 ? FROM_WOOD : needing([at - 1])))).not.toThrow();
  expect(upload(3, (at) => needing([(at + 1) % 3]))).not.toThrow();
  expect(upload(12, ladder)).not.toThrow();
  expect(upload(13, ladder)).toThrow(/500 paths/);
});

test("a recipe makes at most 100", () => {
  expect(upload(1, () => ({ ...FROM_WOOD, makes: 100 }))).not.toThrow();
  expect(upload(1, () => ({ ...FROM_WOOD, makes: 101 }))).toThrow(/makes.*100/);
});

test("many recipes cannot each come just under the limit", () => {
  expect(upload(72, (at) => (at < 12 ? ladder(at) : needing([11])))).toThrow(/paths in all, and can have 2000/);
});

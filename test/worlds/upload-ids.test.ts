import { expect, test } from "vitest";
import { checkUpload } from "../../src/worlds/upload.js";

const idOf = (name: string) => checkUpload({ name: `${name}.yaml`, text: "extends: island" }).world.id;

test("names that an id cannot spell get ids of their own, the same each time", () => {
  const long = "a very long name for a world";
  const names = ["остров", "город", "島", "1", "2", "1 moon", "2 moon", `${long} я`, `${long} ю`];
  const ids = names.map(idOf);
  expect(new Set(ids).size).toBe(names.length);
  for (const id of ids) expect(id).toMatch(/^upload-[a-z-]{1,18}-[\da-f]{6}$/);
  expect(idOf("остров")).toBe(ids[0]);
});

test("a Latin name is its own id", () => {
  expect(idOf("Côte 2")).toBe("upload-cote-2");
});

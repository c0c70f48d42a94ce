import { expect, test } from "vitest";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { visit } from "../support/tour.js";

test("a host moves prices in the archipelago, and has no lava there", async () => {
  const { read, run } = await visit(loadNamedWorld("archipelago"), { agents: 4 });
  expect(await read("host", "god price", { item: "Pearls" })).toMatch(/crying out for pearls.*from 14 to 29/);
  expect(await read("host", "god price", { item: "wood", crash: true })).toContain("dumps logs");
  await expect(run("host", "god erupt")).rejects.toThrow("The Shell Isles has no");
}, 60_000);

test("a host hurries the lava, and holds it back", async () => {
  const { read } = await visit(loadNamedWorld("volcano"), { agents: 2 });
  expect(await read("host", "god erupt")).toContain("now comes after turn 2");
  expect(await read("host", "god rain")).toContain("now comes after turn 3");
}, 60_000);

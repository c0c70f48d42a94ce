import { expect, test } from "vitest";
import { openServer } from "../commands/server.js";
import { forge } from "./worlds.js";

test("a host reorganises, commissions and fells, and a player's order is carried out", async () => {
  const { begin, run, game } = (await openServer()).channel("forge");
  await begin({ world: forge, agents: 5 });
  await run("Wren", "join");
  await run("Wren", "act", { text: "supply Anselm 2 ore, request Tansy 1 coal" });
  await run("host", "island step");
  const { slices } = (await game()).state;
  expect(slices.team).toMatchObject({ requests: [{ by: "player-1", of: "Tansy", item: "coal" }] });
  expect(slices.goal).toMatchObject({ members: { "player-1": { roles: ["miner"] } } });

  expect(await run("host", "god organise", { way: "Coordinator", leader: "wick" })).toContain("Wick leads");
  expect(await run("host", "god commission", { items: "2 axes" })).toContain("must also make 2 axes");
  expect(await run("host", "god fail", { member: "grub" })).toContain("Grub, the miner, collapses");
  await expect(run("host", "god organise", { way: "anarchy" })).rejects.toThrow(/parallel, coordinator or mutual/);
  await expect(run("host", "god fail", { member: "Zed" })).rejects.toThrow(/Nobody here is called "Zed"/);
  await expect(run("host", "god commission", { items: "1 ship" })).rejects.toThrow(/no "ship" here/);
});

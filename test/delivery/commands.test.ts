import { expect, test } from "vitest";
import { Couriers } from "../../src/mechanics/delivery/couriers/slice.js";
import { Dispatch } from "../../src/mechanics/delivery/dispatch/slice.js";
import { openServer } from "../commands/server.js";

async function hosted(world: string) {
  const table = (await openServer({ modelsOnOffer: ["scripted"] })).channel("channel");
  await table.start({ world });
  return table;
}

test("a host meddles, a player bids and delivers, and the game replays", async () => {
  const table = await hosted("delivery");
  await table.run("ann", "join", { name: "Ann" });
  expect(await table.run("host", "god rain", { turns: 1 })).toContain("Rain on turn 1");
  expect(await table.run("host", "god rush", { fee: 77 })).toMatch(/Rush order: .* for up to \$77/);
  expect(await table.run("host", "god roadblock", { place: "f5" })).toContain("The street at F5 is closed");

  const order = Dispatch.state.parse((await table.game()).state.slices.dispatch).orders.at(-1);
  await table.run("ann", "act", { text: `pace fast, bid ${order?.id} $60, deliver` });
  const ann = Object.entries((await table.game()).state.names).find(([, name]) => name === "Ann")?.[0] ?? "";
  await table.turn({}, {}, [ann]);
  expect(await table.run("ann", "me")).toContain("for $60");
  for (let turn = 0; turn < 4; turn++) await table.turn();
  expect(Couriers.state.parse((await table.game()).state.slices.couriers).tallies[ann].delivered).toBe(1);
  expect(await table.verdict()).toBe("same");
});

test("the powers are refused on the island", async () => {
  const table = await hosted("island");
  await expect(table.run("host", "god rush")).rejects.toThrow("has no orders to rush");
});

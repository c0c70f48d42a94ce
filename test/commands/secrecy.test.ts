import { expect, test } from "vitest";
import { type Asked, MEET, startGame } from "../support/application.js";

const SECRETS = /WHISPERED|THOUGHT|DREAMT|2 pearls|bluff/;

function conspire({ me, turn, replying }: Asked) {
  if (turn === 1) return { ...MEET, thought: "THOUGHT" };
  if (replying) return { actions: [{ type: "accept" }] };
  const actions = [
    { type: "whisper", target: "Bo", text: "WHISPERED" },
    { type: "offer", target: "Bo", give: "2 pearls", want: "1 food", secret: true },
  ];
  return { thought: "THOUGHT", actions: me === "Mara" ? actions : [] };
}

test("with no human in the game, spectators see the secret deal", async () => {
  const { run, tick, posts } = await startGame({ answer: conspire });
  await tick(1);
  await tick(1);
  expect(JSON.stringify(posts)).toContain("WHISPERED");
  expect(await run("Tam", "trades")).toContain("2 pearls");
});

test("once a human has joined, no post or command shows a secret until the game is over", async () => {
  const { run, tick, posts, store, id } = await startGame({ answer: conspire });
  await tick(1);
  await run("Wren", "join");
  await run("host", "god dream", { who: "Mara", text: "DREAMT" });
  await run("host", "storm", { bluff: true });
  await run("Wren", "act", { text: "wait" });
  await tick(1);
  expect(await store.ledger.totals(id)).toMatchObject({ trades: 1 });

  expect(JSON.stringify(posts.slice(1))).not.toMatch(SECRETS);
  for (const name of ["map", "status", "recap", "alliances", "trades", "reputation"]) {
    expect(await run("Wren", name), name).not.toMatch(SECRETS);
  }
  expect(await run("Wren", "me")).not.toMatch(/WHISPERED|THOUGHT|DREAMT|bluff/);
  expect(await run("Wren", "reputation", { who: "Mara" })).not.toMatch(/trade/);
  expect(await run("Wren", "map")).not.toMatch(/Mara|Bo\b/);
  expect(await run("Wren", "status")).not.toMatch(/pearl|seed/);

  await run("Wren", "leave");
  expect(await run("Wren", "trades")).not.toMatch(SECRETS);
  await run("host", "island stop");
  expect(await run("Wren", "trades")).toContain("2 pearls");
});

test("a host who plays cannot look into another mind", async () => {
  const { run, tick } = await startGame({ answer: conspire });
  await tick(1);
  expect(await run("host", "god inspect", { who: "Mara" })).toContain("THOUGHT");
  await run("host", "join", { name: "Hana" });
  await expect(run("host", "god inspect", { who: "Mara" })).rejects.toThrow(/cannot see secrets/);
});

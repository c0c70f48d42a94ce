import { expect, test } from "vitest";
import { openServer } from "./server.js";

async function withPlayer(name: string) {
  const server = await openServer();
  const table = server.channel("beach");
  await table.start();
  await table.run("Tam", "join", { name });
  return { ...table, posts: server.posts };
}

test("talk that sounds formal gets a hint, and a refusal suits any action", async () => {
  const { run } = await withPlayer("Tam");
  expect(await run("Tam", "say", { text: "The cache is at B3" })).toContain("/act claim");
  expect(await run("Tam", "say", { text: "I promise to help" })).toContain("/act promise");
  expect(await run("Tam", "say", { text: "Good morning" })).not.toContain("/act");
  expect(await run("Tam", "act", { text: "tell bo the cache is at b3" })).toContain("/act claim");
  await expect(run("Tam", "act", { text: "seats bo first then me" })).rejects.toThrow(
    'The "seats" step will not work.',
  );
});

test("an asker's name is not announced as part of the answer", async () => {
  const { run, turn, posts } = await withPlayer("Ada King");
  await turn({ "player-1": [{ type: "ask", text: "Is it real?" }] });
  await expect(run("host", "god answer", { text: "ada no it isnt" })).rejects.toThrow("no it isnt who:Ada King");
  await run("host", "god answer", { who: "Ada", text: "King no it isnt" });
  await turn();
  expect(JSON.stringify(posts)).toContain("no it isnt");
  expect(JSON.stringify(posts)).not.toContain("King no it isnt");
});

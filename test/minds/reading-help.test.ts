import { expect, test } from "vitest";
import { helpFor } from "../../commands/help.js";
import { renderCard } from "../../src/discord/render.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf } from "../../src/worlds/world.js";

test("every action is explained, on a page that Discord shows whole", async () => {
  const noGame = { place: {}, games: { desk: { store: { games: { inChannel: async () => undefined } } } } };
  const pages = await Promise.all(["actions", "deals", "talk"].map((topic) => helpFor([]).run(noGame, { topic })));
  const shown = pages.map((page) => renderCard(page).description).join("\n");
  const rules = rulesOf(castWorld(loadWorld()));
  for (const { action } of rules.actions.values()) expect(shown).toContain(`${action.example} — ${action.rule(rules)}`);
  expect(shown).toMatch(/Only formal claims/);
});

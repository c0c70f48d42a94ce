import { stripVTControlCharacters } from "node:util";
import { uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { spectatorChart } from "../../src/story/chart.js";
import { type Card, card, note } from "../../src/story/post.js";
import { STANDINGS } from "../../src/story/standings.js";
import { TerminalChannel } from "../../src/terminal/channel.js";
import { packLegend } from "../../src/terminal/legend.js";
import { Renderer } from "../../src/terminal/render.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { stagesIn } from "../support/world-stages.js";

const chartsOf = (world: string, turns: number, agents?: number) =>
  stagesIn(loadNamedWorld(world), turns, agents).flatMap((stage) => spectatorChart(stage) ?? []);

test("a legend breaks between entries, or else between words", () => {
  expect(packLegend(["T forest", "~ sea", "* group: 3 flint, 74 grain and 1 sickle", "S smithy"], 20)).toEqual([
    "T forest  ~ sea",
    "* group: 3 flint,",
    "  74 grain and 1",
    "  sickle",
    "S smithy",
  ]);
});

test.each(["delivery", "volcano", "town"])("on the map of %s, a symbol has one meaning all game", (world) => {
  const entries = chartsOf(world, 8).flatMap(({ legend }) => legend.filter(({ symbol }) => !/\d/.test(symbol)));
  const pairs = uniq(entries.map(({ symbol, icon, colour }) => `${symbol}\t${icon} ${colour}`));
  expect(uniq(pairs.map((pair) => pair.split("\t")[0]))).toHaveLength(pairs.length);
});

test("the legend of a town of fifty is no longer than its map", { timeout: 60_000 }, () => {
  for (const chart of chartsOf("town", 4, 50)) {
    const lines = new Renderer().render(card("recap", { lines: [], chart }), 110).trimEnd();
    expect(lines.split("\n")).toHaveLength(chart.rows.length + 1);
  }
});

test("the standings show only what has changed", () => {
  const renderer = new Renderer();
  const show = (...lines: string[]) =>
    stripVTControlCharacters(
      renderer.render(card("recap", { lines: [], sections: [{ title: STANDINGS, lines }] }), 80),
    );
  expect(show("fishing 0", "3 grain")).toMatch(/fishing 0.*3 grain/s);
  expect(show("fishing 0", "4 grain")).toBe(`│ ${STANDINGS}\n│ 4 grain\n`);
  expect(show("fishing 0", "4 grain").trim()).toBe("");
});

test("a power's reply leaves out what its announcement has said", async () => {
  let printed = "";
  const write = (text: string) => (printed += text);
  const channel = new TerminalChannel({ write } as unknown as NodeJS.WriteStream);
  await channel.showOnce(async (): Promise<Card> => {
    await channel.send("", card("headline", { lines: ["A wolf!"] }));
    return note("A wolf!", "Only you know.");
  });
  expect(printed.match(/A wolf!|Only you/g)).toEqual(["A wolf!", "Only you"]);
});

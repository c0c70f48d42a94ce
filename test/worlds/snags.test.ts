import { expect, test } from "vitest";
import { changing, said } from "./written.js";

test.each(["raft", "trade", "weather", "alliances"])("the lines that %s: false asks for can be pasted", (id) => {
  const text = changing(`${id}: false`);
  const [advice, ...lines] = said(text).split("\n");
  expect(advice).toMatch(/line 3: .*extend a world that has none \(.*delivery.*under mechanics:$/);
  expect(said([text, ...lines].join("\n"))).not.toMatch(/cannot|is missing|failed/);
});

const drawn = (head: string, ...rows: string[]) => changing("land:", `  ${head}`, ...rows.map((row) => `    ${row}`));
const ROWS = ["T T . .", ". o ^ ~", ". n X .", "_ . % _"];

test.each([
  [changing("land:", "  terrain:", "    wall: { symbol: #, blocks: true }", "    moor: {}"), /line 5: a # begins/],
  [changing("land:", "  map: [T..T, #..#, ...., ....]", "talk: {}"), /line 4: a # begins/],
  [changing("land:", "  terrain:", "    wall:", "      symbol: #"), /line 6: .*# needs quotes/],
  [drawn("map:", ...ROWS), /line 4: .*"map: \|"/],
  [drawn("map: >", ...ROWS), /line 4: .*"map: \|"/],
  [drawn("map: T T . .", ...ROWS.slice(1)), /line 4: .*"map: \|"/],
  [drawn("map:", ...ROWS.with(1, "# o ^ ~")), /line 4: .*"map: \|"/],
  [drawn("map:", ...ROWS.map(() => "####")), /line 4: .*"map: \|"/],
  [drawn("map:", ...ROWS.with(1, "# o ^ ~").map((row) => `- ${row}`)), /line 6: .*row in quotes/],
  [drawn("map:", ...ROWS.with(2, ". n # .").map((row) => `- ${row}`)), /line 7: .*row in quotes/],
  [changing("gathering:", "  bees wax: { from: forest }"), /line 4: .*one lower-case word/],
  [changing("crafting:", "  bees wax: { needs: { wood: 1 } }"), /line 4: .*one lower-case word/],
])("%j has one fault, at its own line", (text, reason) => {
  expect(said(text)).toMatch(reason);
  expect(said(text)).not.toContain("\n");
});

test.each([
  drawn("map:", ...ROWS.map((row) => `- ${row} # a remark`)),
  changing("crafting:", "  map:", "    needs: { wood: 1 }", "    at: beach"),
])("%j is not taken for a slip", (text) => expect(said(text)).not.toMatch(/begins a comment|map: \|/));

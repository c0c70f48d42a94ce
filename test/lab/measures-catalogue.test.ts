import { readFileSync } from "node:fs";
import { mean, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { MEASURES, type Measure, NOVELTY_WINDOW, RATES } from "../../src/lab/measures/catalogue.js";
import { measure } from "../../src/lab/measures/index.js";
import { playScripted } from "../../src/lab/played.js";
import { hostWorld } from "../forge/worlds.js";
import { madeUp, playWell, WORLDS, type WorldId } from "./measures-games.js";

const DOCS = "docs/measures.md";
const BY_WORLD = WORLDS.map((world) => {
  const { values, agents } = measure(madeUp(world, []));
  return { world, game: Object.keys(values), agent: Object.keys(agents.A) };
});

const worldsWith = ({ id, of }: Measure): WorldId[] =>
  BY_WORLD.filter((ids) => ids[of].includes(id)).map(({ world }) => world);

test("every value is in the catalogue once, and every entry is some world's", () => {
  for (const of of ["game", "agent"] as const) {
    const listed = MEASURES.filter((entry) => entry.of === of).map(({ id }) => id);
    expect(listed.toSorted()).toEqual(uniq(BY_WORLD.flatMap((ids) => ids[of])).sort());
  }
  const ids = [...MEASURES, ...RATES].map(({ id }) => id);
  expect(uniq(ids)).toEqual(ids);
});

test.each(WORLDS)(
  "in a real game of %s, values are finite, shares are shares, and no part exceeds its whole",
  (world) => {
    const game = playWell(world);
    const { values, agents, novelty } = measure(game);
    for (const own of [values, ...Object.values(agents)]) {
      expect(Object.values(own).filter((value) => value !== null && !Number.isFinite(value))).toEqual([]);
      const shares = MEASURES.filter(({ unit }) => unit === "share");
      expect(shares.filter(({ id }) => Math.abs((own[id] ?? 0) - 0.5) > 0.5)).toEqual([]);
      expect(
        RATES.filter(({ part, whole }) => part in own !== whole in own || Number(own[part]) > Number(own[whole])),
      ).toEqual([]);
    }
    expect(values.meanNovelty).toBeCloseTo(mean(novelty.filter((share) => share !== null)));
    expect(novelty).toHaveLength(Math.ceil(game.state.turn / NOVELTY_WINDOW));
  },
);

test("a host's own world gets the measures of the mechanics that it lists", () => {
  const { values, agents } = measure(playScripted(hostWorld({ goal: { make: { plank: 2 } } }), 1));
  expect(values).toMatchObject({ success: 1, messages: 0, teamSize: 3 });
  expect(Object.keys(agents.HandA).filter((id) => ["talk", "lies", "profit", "idling"].includes(id))).toEqual([
    "idling",
  ]);
});

/** Padded as the formatter pads it. */
function table(heads: string[], rows: string[][]): string {
  const widths = heads.map((_, column) => Math.max(...[heads, ...rows].map((cells) => cells[column].length)));
  return [heads, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`)
    .join("");
}

function tablesOn(topic: string): string {
  const rates = RATES.filter((rate) => rate.topic === topic).map(({ label, part, whole, meaning }) => [
    label,
    `\`${part}\` of \`${whole}\``,
    meaning,
  ]);
  // A level's two counts say no more than its rate does.
  const measures = MEASURES.filter((entry) => entry.topic === topic && topic !== "levels").map((entry) => {
    const worlds = worldsWith(entry);
    return [`\`${entry.id}\``, entry.of, worlds.length === WORLDS.length ? "all" : worlds.join(", "), entry.meaning];
  });
  return [
    ...(measures.length > 0 ? [table(["Column", "Of", "Worlds", "Meaning"], measures)] : []),
    ...(rates.length > 0 ? [table(["Rate", "Columns", "Meaning"], rates)] : []),
  ].join("\n");
}

test("the tables in the docs are the catalogue's; run with --update to rewrite them", async () => {
  const current = readFileSync(DOCS, "utf8").replace(
    /<!-- catalogue: (\w+) -->\n.*?<!-- end -->/gs,
    (_, topic: string) => `<!-- catalogue: ${topic} -->\n\n${tablesOn(topic)}\n<!-- end -->`,
  );
  for (const { topic } of MEASURES) expect(current).toContain(`<!-- catalogue: ${topic} -->`);
  await expect(current).toMatchFileSnapshot(`../../${DOCS}`);
});

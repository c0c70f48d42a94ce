import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { amount } from "../../src/lab/report/format.js";
import type { AgentResult } from "../../src/lab/result.js";
import { MARKUP, madeUp, withMarkup } from "./report-findings.js";
import { reportOn } from "./report-page.js";

const LEAST = { seeds: 3, models: ["scripted"], conditions: ["usual"], ownTraits: true };

test("the least experiment has three files, charts with words, and says what it cannot show", async () => {
  const findings = madeUp(LEAST);
  const { folder, read, all, text, lines } = await reportOn(findings);
  expect(readdirSync(folder).sort()).toEqual(["report.html", "results.csv", "results.json"]);
  expect(JSON.parse(read("results.json"))).toMatchObject({ format: 1, analysis: { seeds: 3 }, games: findings.games });
  expect(all("svg").length).toBeGreaterThanOrEqual(3);
  expect(all('[role="img"][aria-label*="."] > svg')).toHaveLength(all("svg").length);
  for (const said of [text(".notice"), lines.join(" ")])
    expect(said).toMatch(/not findings about language models.*Too few seeds to conclude anything/);
  expect(text("#traits")).toMatch(/only 4 distinct characters.*traits: drawn/);
  expect(text("#why")).toMatch(/castaways explain.*--keep 1/);
});

test("a single game of an unfinished experiment makes a page that says so", async () => {
  const findings = madeUp();
  const { text } = await reportOn({ ...findings, games: findings.games.slice(0, 1) });
  expect(text(".notice")).toContain("Only 1 of 80 games ended");
  expect(text("#found")).toContain("too soon to name the best model");
});

test("a best model and a change are named only when they were found", async () => {
  const plant = (agent: AgentResult, condition: string): void => {
    if (agent.model === "b/two") agent.score += 2;
    if (condition === "other") agent.values.talk = (agent.values.talk ?? 0) + 2;
  };
  expect((await reportOn(madeUp({ plant }))).text("#found")).toMatch(
    /b\/two \(0% fallbacks\) plays best.*talk of b\/two rose/,
  );
  expect((await reportOn(madeUp())).text("#found")).toMatch(/No model is clearly best.*No difference was found/);
});

test("fallbacks stand beside a model's figures, with a warning only when they are many", async () => {
  const plant = (agent: AgentResult): void => {
    Object.assign(agent, agent.model === "a/one" ? { fallbacks: 4, standIns: 1 } : { fallbacks: 1 });
  };
  const { text, all, lines } = await reportOn(madeUp({ seeds: 6, plant }));
  expect(text(".notice")).toMatch(/not a\/one’s own.*25%/);
  expect(text(".notice")).not.toMatch(/b\/two|scripted/);
  const naming = all("figure, table").filter(({ textContent }) => textContent.includes("a/one"));
  expect(naming.length).toBeGreaterThan(8);
  expect(naming.filter(({ textContent }) => !textContent.includes("20% fallbacks, 5% stand-ins")).length).toBe(0);
  expect(lines).toContain("b/two: 5% fallbacks, in 960 decisions.");
});

test("a team is shown by condition, and its members are not ranked", async () => {
  const findings = madeUp({ ...LEAST, rivals: false, conditions: ["mutual", "parallel"] });
  for (const game of findings.games) game.values = { success: game.seed % 2, effectiveness: 0.4, teamSize: 4 };
  const { text } = await reportOn(findings);
  expect(text("#forge")).toMatch(/Success.*parallel.*67%.*AgentWorld.*not comparable.*team of 4/);
  expect(text("main")).not.toContain("Ada");
});

test("couriers have their profit, their bids and a matrix", async () => {
  const plant = ({ values, seat }: AgentResult): void => {
    Object.assign(values, { profit: -seat, meanBid: seat / 10 });
  };
  const { text } = await reportOn(madeUp({ ...LEAST, plant }));
  expect(text("#delivery")).toMatch(/−\$2\.50 ± \$1\.17.*The spread of bids.*25%/);
  expect(text("#best")).toContain("Head to head");
});

test("markup stays text on the page, and controls reach neither it nor the terminal", async () => {
  const { all, text, lines, read } = await reportOn(withMarkup());
  expect(all("script, img, i, u")).toEqual([]);
  expect([text("h1"), text(".about")]).toEqual([`</title>${MARKUP}`, MARKUP]);
  expect(text("svg")).toContain("<b>/&lt;</svg>");
  for (const control of ["\u001b", "\u202e"]) expect(read("report.html") + lines.join("")).not.toContain(control);
});

test("the CSV has a row for each seat, defuses formulas and keeps negative numbers", async () => {
  const plant = (agent: AgentResult): void => {
    Object.assign(agent, { agent: `-${agent.agent}`, score: -1.5, values: { talk: null, standing: -2 } });
  };
  const csv = (await reportOn(madeUp({ ...LEAST, conditions: ["=1+1"], plant }))).read("results.csv");
  expect(csv[0]).toBe("\ufeff");
  const [head = [], ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(rows).toHaveLength(12);
  expect(Object.fromEntries(head.map((name, place) => [name, rows[4]?.[place]]))).toMatchObject({
    ...{ condition: "'=1+1", seed: "2", number: "2", game: "", agent: "'-Ada", model: "scripted", won: "1" },
    ...{ score: "-1.5", fallbacks: "0", talk: "", standing: "-2" },
    openness: expect.stringMatching(/^0\./),
    divisionOfLabour: expect.stringMatching(/^0\./),
  });
});

test("twenty times the games make no longer a page", async () => {
  const sizeOf = async (seeds: number): Promise<number> =>
    (await reportOn(madeUp({ seeds }))).read("report.html").length;
  expect(await sizeOf(120)).toBeLessThan(1.15 * (await sizeOf(6)));
});

test("rarely is not rounded to never, nor nearly always to always", () => {
  const shown = [0, 0.0001, 0.004, 0.444, 0.996, 0.9999, 1].map((share) => amount(share, "share"));
  expect(shown).toEqual(["0%", "<0.1%", "0.4%", "44%", "99.6%", ">99.9%", "100%"]);
});

test("each headline has its n, its interval and its fallbacks", async () => {
  const plant = (agent: AgentResult, condition: string): void => {
    const isOne = agent.model === "a/one";
    agent.fallbacks = isOne ? (condition === "other" ? 3 : 1) : 0;
    Object.assign(agent.values, { claims: 4, lies: isOne ? 3 : 0, chancesToStart: 1, started: agent.seat % 2 });
    agent.values.talk += 4 * agent.traits.extraversion + (isOne && condition === "other" ? 3 : 0);
  };
  const { text } = await reportOn(madeUp({ plant }));
  expect(text("#found")).toMatch(
    /a\/one \(5% fallbacks\) lies most in “usual”: 75% \(\d+% to \d+%\) of 320 claims, against 0% \(0% to 16%\) of 320 claims for b\/two \(0% fallbacks\)/,
  );
  expect(text("#found")).toMatch(
    /talk of a\/one rose .* \(\+[\d.]+ to \+[\d.]+\W.*20 seeds; was 5% fallbacks, now ⚠\s15% fallbacks\)/,
  );
  expect(text("#found")).toMatch(/more talk for \w\/\w+ \(\d% fallbacks\)/);
  expect(text("#levels .lead")).toMatch(/a\/one \(5% fallbacks\), at 50% \(.+ to .+\) of 80 occasions/);
});

test("rates that too few seeds had are marked, and not called alike", async () => {
  const findings = madeUp({ conditions: ["usual"] });
  for (const { seed, agents } of findings.games)
    for (const { values } of agents) Object.assign(values, { promisesSettled: Number(seed <= 3), promisesKept: 0 });
  const { text } = await reportOn(findings);
  expect(text("#words .lead")).toMatch(/was found in “lies”\. Too few seeds .* to test “keeps its word”\./);
  for (const part of ["svg", "table"]) expect(text(`#words ${part}`)).toContain("only 3 seeds");
  expect(text("#words")).not.toContain("only 20");
});

test("teams that played apart are shown by model", async () => {
  const findings = madeUp({ seeds: 6, rivals: false, conditions: ["usual"] });
  for (const game of findings.games) {
    for (const agent of game.agents) agent.model = game.seating === 1 ? "a/one" : "b/two";
    game.values = { success: Number(game.seating === 1), teamSize: 4 };
  }
  const { text, all } = await reportOn(findings);
  expect(text("#forge table")).toMatch(/a\/one.*0% fallbacks100%.*b\/two.*0% fallbacks0%/);
  expect(all('#forge [role="img"]')[0].getAttribute("aria-label")).toMatch(/a\/one, 100%.*b\/two, 0%/);
});

test("settings, small models and a single stand-in are all told", async () => {
  const findings = { ...madeUp({ seeds: 6 }), settings: { CASTAWAYS_TEMPERATURE: "0.2" }, smallModels: ["b/two"] };
  findings.games[0].agents[0].standIns = 1;
  const { text, read } = await reportOn(findings);
  expect(text(".notice")).toMatch(/stood in for a\/one\. It made 1 of 960.*b\/two chose from a short menu/);
  expect(text("#method")).toMatch(/novelty leave those turns out.*CASTAWAYS_TEMPERATURE0\.2/);
  expect(JSON.parse(read("results.json")).analysis).toMatchObject({
    settings: findings.settings,
    smallModels: ["b/two"],
  });
});

import { expect, test } from "vitest";
import { analyse } from "../../src/lab/analysis/index.js";
import type { AgentResult } from "../../src/lab/result.js";
import { madeUp } from "./report-findings.js";
import { reportOn } from "./report-page.js";

const ONE = { conditions: ["usual"] };
const isOne = ({ model }: AgentResult): boolean => model === "a/one";

test("with fixed seats nothing is found between models, and the page says why", async () => {
  const plant = (agent: AgentResult): void => {
    agent.score += isOne(agent) ? 5 : 0;
    Object.assign(agent.values, { claims: 4, lies: isOne(agent) ? 3 : 0 });
  };
  const findings = madeUp({ ...ONE, plant });
  expect(analyse(findings).conditions[0].between.some(({ found }) => found)).toBe(true);
  findings.conditions[0].fixedSeats = true;
  const { text, lines, read } = await reportOn(findings);
  expect(read("results.json")).not.toContain('"found":true');
  expect(lines.join(" ")).toMatch(/Seats were fixed.*own characters.*no model can be named best/);
  expect(text("main")).not.toMatch(/\) plays best|lies most|more seeds|found between models|between models was found/);
});

test("fixed seats are no matter to one model", async () => {
  const findings = madeUp({ ...ONE, seeds: 6, models: ["a/one"] });
  findings.conditions[0].fixedSeats = true;
  expect((await reportOn(findings)).text("body")).not.toContain("Seats were fixed");
});

test("a liar's rate is told though the other model made no claims", async () => {
  const plant = (agent: AgentResult): void => {
    Object.assign(agent.values, isOne(agent) ? { claims: 4, lies: 4 } : { claims: 0, lies: 0 });
  };
  const { text, lines } = await reportOn(madeUp({ ...ONE, seeds: 6, plant }));
  for (const said of [lines.join(" "), text("#found"), text("#words .lead")])
    expect(said).toMatch(/a\/one .* lied in 100% .* of 96 claims; b\/two .* made no claims/);
  expect(text("#words")).not.toMatch(/Too few seeds|only 0/);
  expect(text("#words svg")).toMatch(/b\/two.*no claims/);
  expect(text("#words .aside")).toContain("left out: “lies” for b/two.");
});

test("where nobody made a claim, the section on honesty says so", async () => {
  const plant = ({ values }: AgentResult): void => void Object.assign(values, { claims: 0, lies: 0 });
  const { text } = await reportOn(madeUp({ ...ONE, seeds: 6, plant }));
  for (const part of ["#found", "#words"]) expect(text(part)).toContain("Nobody made a claim");
});

test.each([true, false])("games that nobody won are called cut short, if there was a goal: %s", async (rivals) => {
  const findings = madeUp({ ...ONE, seeds: 6, rivals });
  for (const game of findings.games) {
    Object.assign(game, { outcome: "turn-limit", turns: 5 });
    for (const agent of game.agents) Object.assign(agent, { won: false, score: 0 });
  }
  const { text, lines } = await reportOn(findings);
  expect(lines[0].startsWith("Nobody won: every game was cut short at the limit of 5 turns.")).toBe(rivals);
  expect(text("main")).not.toMatch(/clearly best|more seeds/);
});

test("a model that never starts makes a headline, and passes no higher level", async () => {
  const plant = (agent: AgentResult): void => {
    const started = Number(isOne(agent));
    Object.assign(agent.values, { chancesToStart: 1, started, turnsSpending: 5, turnsWithinMeans: 5 - started });
  };
  const findings = madeUp({ ...ONE, plant });
  const [{ byModel, between }] = analyse(findings).conditions;
  expect(byModel.map(({ figures }) => figures.weighsResources?.value)).toEqual([0.8, undefined]);
  expect(between.map(({ figure }) => figure)).not.toContain("weighsResources");
  const { text } = await reportOn(findings);
  expect(text("#found")).toMatch(/“starts at all”: 100% for a\/one .* 0% for b\/two .* \+100 pts/);
  expect(text("#levels .aside")).toContain("“weighs resources” for b/two");
});

test("a count's interval stops at zero, and a profit's does not", () => {
  const findings = madeUp({ ...ONE, seeds: 6 });
  for (const { seed, agents } of findings.games)
    for (const { values } of agents) Object.assign(values, { thefts: Number(seed === 1), profit: Number(seed === 1) });
  const { thefts, profit } = analyse(findings).conditions[0].all.figures;
  expect(thefts.interval).toEqual([0, profit.interval[1]]);
  expect(profit.interval[0]).toBeLessThan(0);
});

test("a mixed team is in the charts of wins and scores, and a change says who played on each side", async () => {
  const findings = madeUp({ seeds: 6, rivals: false, conditions: ["usual", "mixed"] });
  for (const game of findings.games.filter(({ condition }) => condition === "usual"))
    for (const agent of game.agents) Object.assign(agent, { model: "scripted", scripted: true });
  const { all, text } = await reportOn(findings);
  const charts = all('#best [role="img"]').map((chart) => chart.getAttribute("aria-label"));
  expect(charts).toEqual(["Win rate", "Score"].map((title) => expect.stringMatching(`^${title}. usual.*; mixed`)));
  expect(text("#conditions")).toMatch(/was scripted, now mixed models with 0% fallbacks/i);
});

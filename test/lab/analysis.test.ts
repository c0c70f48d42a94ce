import { meanBy, range } from "es-toolkit";
import { expect, test } from "vitest";
import { analyse } from "../../src/lab/analysis/index.js";
import type { Analysis, ConditionAnalysis, Verdict } from "../../src/lab/analysis/types.js";
import type { AgentResult, Findings } from "../../src/lab/result.js";
import { madeUp } from "./report-findings.js";
import reference from "./statistics-reference.json" with { type: "json" };

const first = ({ conditions }: Analysis): ConditionAnalysis => conditions[0] as ConditionAnalysis;
const found = <T extends Verdict>(tests: T[] = []): T[] => tests.filter((one) => one.found);
const strongOne = (agent: AgentResult): void => {
  if (agent.model === "a/one") agent.score += 2;
};

test("an effect planted in a condition is found, at about its size, and nothing else is", () => {
  const plant = ({ values }: AgentResult, condition: string): void => {
    if (condition === "other") values.talk = (values.talk ?? 0) + 1.5;
  };
  const [change, ...others] = found(analyse(madeUp({ plant, models: ["a/one"] })).conditions[1]?.differences);
  expect(change).toMatchObject({ figure: "talk", units: 20 });
  expect(change?.interval?.[0]).toBeLessThan(1.5);
  expect(change?.interval?.[1]).toBeGreaterThan(1.5);
  expect(others).toEqual([]);
});

test("a stronger model is found by its wins, its score and head to head", () => {
  const { between, duels } = first(analyse(madeUp({ plant: strongOne })));
  expect(found(between).map(({ figure, model, value }) => [figure, model, value > 0])).toEqual([
    ["won", "a/one", true],
    ["score", "a/one", true],
  ]);
  expect(duels).toMatchObject([{ side: "a/one", other: "b/two", n: 40, units: 20, found: true }]);
});

test("a trait that drives a habit is found where traits are drawn, and rests on four characters where not", () => {
  const plant = ({ values, traits }: AgentResult): void => {
    values.talk = (values.talk ?? 0) + 4 * traits.extraversion;
  };
  const drawn = first(analyse(madeUp({ plant }))).byModel[0]?.personality;
  expect(found(drawn?.links)).toMatchObject([{ trait: "extraversion", figure: "talk", n: 80, units: 20 }]);
  const own = first(analyse(madeUp({ plant, ownTraits: true }))).byModel[0]?.personality;
  expect(own).toMatchObject({ drawn: false, characters: 4 });
  expect(new Set(own?.links.map(({ n, found }) => `${n} ${found}`))).toEqual(new Set(["4 false"]));
});

test("where nothing matters but luck, each question has a false finding in at most about 5% of experiments", () => {
  const runs = range(150).map((run) => analyse(madeUp({ run, seeds: 10 })).conditions);
  const falseIn = (tests: (condition: ConditionAnalysis) => Verdict[]): number =>
    meanBy(runs, (conditions) => Number(found(conditions.flatMap(tests)).length > 0));
  expect(falseIn(({ differences }) => differences)).toBeLessThan(0.065);
  expect(falseIn(({ between, duels }) => [...between, ...duels])).toBeLessThan(0.065);
  expect(falseIn(({ byModel }) => byModel.flatMap(({ personality }) => personality.links))).toBeLessThan(0.065);
  // Without the correction there would be many.
  const uncorrected = meanBy(runs, ([, other]) => Number(other?.differences.some(({ p }) => (p ?? 1) < 0.05)));
  expect(uncorrected).toBeGreaterThan(0.2);
});

test("nothing is found on five seeds, however large", () => {
  const analysis = analyse(madeUp({ seeds: 5, plant: strongOne }));
  expect(first(analysis).between.find(({ figure }) => figure === "score")?.p).toBeLessThan(0.05);
  expect(analysis.tests).toEqual({ models: 0, conditions: 0, traits: 0 });
  expect(found(first(analysis).between)).toEqual([]);
});

test("playing each game twice raises n, and narrows no interval", () => {
  const once = madeUp();
  const [single, double] = [once, { ...once, games: once.games.flatMap((game) => [game, { ...game }]) }].map(
    (findings) => first(analyse(findings)).all.figures.score,
  );
  expect([single?.n, double?.n]).toEqual([160, 320]);
  expect(double?.interval).toEqual(single?.interval?.map((end) => expect.closeTo(end, 9)));
});

test("a mean and its spread are SciPy's, and leave out games with no occasion", () => {
  const { values, value, sd } = reference.mean;
  const findings = madeUp({ seeds: values.length + 1, models: ["scripted"], conditions: ["usual"] });
  for (const [place, game] of findings.games.entries()) game.values.divisionOfLabour = values[place] ?? null;
  expect(first(analyse(findings)).all.figures.divisionOfLabour).toMatchObject({
    value: expect.closeTo(value, 9),
    sd: expect.closeTo(sd, 9),
    n: values.length,
  });
});

test("a rate pools its occasions, and a tie is half a win", () => {
  const plant = (agent: AgentResult): void => {
    Object.assign(agent.values, agent.seat === 1 ? { claims: 1, lies: 1 } : { claims: 3, lies: 0 });
    agent.score = agent.seat === 1 && agent.model === "a/one" ? 1 : 0;
  };
  const { all, duels } = first(analyse(madeUp({ seeds: 2, plant })));
  expect(all.figures.lying).toMatchObject({ value: 0.1, n: 40 });
  // In one seating two of four pairs are wins and two are ties. In the other all are ties.
  expect(duels[0]?.value).toBe(0.625);
});

test("an unfinished experiment is compared only on the seeds that both sides played", () => {
  const findings = madeUp({ conditions: ["usual", "other", "unplayed"] });
  const games = findings.games.filter(
    ({ condition, seed }) => condition === "usual" || (condition === "other" && seed <= 7),
  );
  const { conditions } = analyse({ ...findings, games });
  const early = first(analyse({ ...findings, games: games.filter(({ seed }) => seed <= 7) }));
  expect(conditions.map(({ name }) => name)).toEqual(["usual", "other"]);
  expect(conditions[1]?.differences.find(({ figure }) => figure === "score")).toMatchObject({
    units: 7,
    from: early.byModel[0]?.figures.score?.value,
  });
});

test("team-mates are not ranked, as models or as characters", () => {
  const { between, duels } = first(analyse(madeUp({ rivals: false, plant: strongOne })));
  expect([duels, between.map(({ figure }) => figure)]).toEqual([[], ["lying"]]);
  expect(first(analyse(madeUp({ rivals: false, models: ["scripted"] }))).cast).toEqual([]);
  expect(first(analyse(madeUp({ models: ["scripted"] }))).cast).toHaveLength(4);
});

test("models that play apart meet on the seed, and own their games' figures", () => {
  const findings = madeUp({ conditions: ["usual"] });
  for (const { agents, seating } of findings.games)
    for (const agent of agents) strongOne(Object.assign(agent, { model: seating === 1 ? "a/one" : "b/two" }));
  const { duels, byModel } = first(analyse(findings));
  expect(duels).toMatchObject([{ n: 20, found: true }]);
  expect(byModel[0]?.figures.turns?.n).toBe(20);
  expect(first(analyse(madeUp())).byModel[0]?.figures.turns).toBeUndefined();
});

test("what a condition does to scripted seats is not put down to the model beside them", () => {
  const plant = ({ values, scripted }: AgentResult, condition: string): void => {
    if (scripted && condition === "other") values.talk = (values.talk ?? 0) + 3;
  };
  const { differences } = analyse(madeUp({ plant, models: ["a/one", "scripted"] })).conditions[1];
  expect(found(differences)).toMatchObject([{ figure: "talk", model: "scripted" }]);
  const pooled = differences.filter(({ model }) => model === null).map(({ figure }) => figure);
  expect(pooled).toEqual(["turns", "costUsd", "divisionOfLabour"]);
});

test("what a change alters by definition is not compared", () => {
  const plant = ({ values }: AgentResult): void => void Object.assign(values, { liesHeard: 2, liesBelieved: 1 });
  const givensWith = (change: (findings: Findings) => void): string[] => {
    const findings = madeUp({ plant, seeds: 2, rivals: false });
    change(findings);
    const { givens, differences } = analyse(findings).conditions[1];
    expect(differences.filter(({ figure }) => givens.includes(figure))).toEqual([]);
    return givens;
  };
  expect(givensWith(({ conditions }) => conditions[1].changes.push("gossip off"))).toEqual(["fooled", "liesBelieved"]);
  expect(
    givensWith(({ conditions }) => {
      for (const { changes } of conditions) changes.push("gossip off");
    }),
  ).toEqual([]);
  expect(givensWith(({ conditions }) => conditions[1].changes.push("team.organisation: parallel"))).toEqual(["talk"]);
  // One who fails still wins with the team, so a change in wins is a real one.
  expect(givensWith(({ conditions }) => conditions[1].changes.push("team.fails.turn: 6"))).toEqual([]);
});

test("novelty has a paired difference between conditions", () => {
  const findings = madeUp({ models: ["scripted"] });
  for (const { values, condition, novelty } of findings.games)
    values.meanNovelty = (novelty[2] ?? 0) + (condition === "other" ? 0.4 : 0);
  expect(found(analyse(findings).conditions[1].differences)).toMatchObject([{ figure: "meanNovelty", units: 20 }]);
});

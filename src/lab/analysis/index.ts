import { pick } from "es-toolkit";
import { MEASURES, RATES } from "../measures/catalogue.js";
import type { Findings } from "../result.js";
import { isRanking, type Studied, study } from "./condition.js";
import { type Catalogue, type Reader, readersOf } from "./figures.js";
import { contrastsOf } from "./sample.js";
import type { Analysis, Change } from "./types.js";
import { judge } from "./verdicts.js";

/** Among rivals one model's gain is another's loss, which the whole cast's mean would hide. */
function changesOf(before: Studied, after: Studied, readers: Reader[]): Change[] {
  const overall = contrastsOf(before.all, after.all, readers).map((contrast) => ({ model: null, ...contrast }));
  if (before.models.length < 2 && after.models.length < 2) return overall;
  const byModel = after.models.flatMap((later) => {
    const earlier = before.models.find(({ group }) => group.name === later.group.name);
    const contrasts = earlier ? contrastsOf(earlier, later, readers.filter(isRanking)) : [];
    return contrasts.map((contrast) => ({ model: later.group.name, ...contrast }));
  });
  return [...overall, ...byModel];
}

/** No figure pools two conditions. */
export function analyse(findings: Findings, catalogue: Catalogue = { measures: MEASURES, rates: RATES }): Analysis {
  const { games } = findings;
  const readers = readersOf(catalogue, games);
  const studied = findings.conditions.flatMap((outline) => {
    const own = games.filter(({ condition }) => condition === outline.name);
    return own.length > 0 ? study(outline, own, readers) : [];
  });
  const conditions = studied.map((after) => {
    const before = studied.find(({ analysis }) => analysis.name === after.analysis.against);
    return { ...after.analysis, differences: before ? changesOf(before, after, readers) : [] };
  });
  const tests = {
    models: judge(conditions.flatMap(({ between, duels, cast }) => [...between, ...(cast.length > 0 ? [] : duels)])),
    conditions: judge(conditions.flatMap(({ differences }) => differences)),
    traits: judge(conditions.flatMap(({ byModel }) => byModel.flatMap(({ personality }) => personality.links))),
  };
  return {
    ...pick(findings, ["title", "about", "world", "planned", "spentUsd"]),
    finished: games.length,
    seeds: new Set(games.map(({ seed }) => seed)).size,
    tests,
    figures: readers.map(({ figure }) => figure),
    conditions,
  };
}

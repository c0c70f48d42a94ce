import { compact, partition } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Analysis, ConditionAnalysis } from "../analysis/types.js";
import { bestIn, changeIn, conductIn, describeLink, foundIn, hasContest, strongestLinks, winnerIn } from "./claims.js";
import { figuresNamed } from "./figures.js";
import { lower, many, withInterval } from "./format.js";
import { describeLapses, entriesOf, lapsesOf, modelsIn, noteOnCast, within } from "./minds.js";
import { noticesOf } from "./notices.js";

const MOST_CHANGES = 4;

/** Where no models compete, how the cast did. */
function overview(analysis: Analysis, condition: ConditionAnalysis): string {
  const { figures, games } = condition.all;
  const shown = figuresNamed(analysis, "success", "effectiveness", "profit", "orders", "escaped", "survivors")
    .concat(figuresNamed(analysis, "divisionOfLabour", "score"))
    .flatMap(({ id, label, unit }) => (figures[id] ? `${lower(label)} ${withInterval(figures[id], unit)}` : []));
  return `Over ${many(games, "game")}${within(analysis, condition)} (${noteOnCast(condition)}): ${allOf(shown.slice(0, 2))}.`;
}

function changes(analysis: Analysis): string[] {
  const compared = analysis.conditions.filter(({ against }) => against !== null);
  const [changed, unchanged] = partition(compared, (condition) => foundIn(analysis, condition).length > 0);
  const told = changed.slice(0, MOST_CHANGES);
  const names = allOf(unchanged.map(({ name }) => `“${name}”`));
  const tested = unchanged.some(({ differences }) => differences.some(({ adjusted }) => adjusted !== null));
  return compact([
    ...told.map((one) => `“${one.name}” against “${one.against}”: ${changeIn(analysis, one, 2)}`),
    changed.length > told.length &&
      `Differences were also found in ${many(changed.length - told.length, "other condition")}.`,
    unchanged.length > 0 &&
      (tested ? `No difference was found for ${names}.` : `Nothing shows a difference for ${names} on these seeds.`),
  ]);
}

/** A few sentences on what was found. */
export function headlinesOf(analysis: Analysis): string[] {
  const [first] = analysis.conditions;
  if (!first) return [];
  const [contest, ...others] = analysis.conditions.filter(hasContest);
  const usual = contest && winnerIn(analysis, contest);
  const upset = others.find((other) => (winnerIn(analysis, other) ?? usual) !== usual);
  const [link] = strongestLinks(analysis);
  return compact([
    contest ? bestIn(analysis, contest) : overview(analysis, first),
    upset && bestIn(analysis, upset),
    ...conductIn(analysis, contest ?? first),
    ...changes(analysis),
    link && describeLink(analysis, link),
    analysis.conditions.length === 1 &&
      modelsIn(analysis).length === 1 &&
      "With one model and one condition there is nothing to compare. Name more of either in the experiment’s file.",
  ]);
}

/** For the terminal. */
export function summaryOf(analysis: Analysis): string[] {
  const real = entriesOf(analysis).filter(({ model }) => !model.scripted);
  const lapses = modelsIn(analysis).flatMap((name) => {
    const own = lapsesOf(real.map(({ model }) => model).filter((model) => model.name === name));
    return own.decisions > 0 ? `${name}: ${describeLapses(own)}, in ${many(own.decisions, "decision")}.` : [];
  });
  return [...noticesOf(analysis).map(({ title, text }) => `${title} ${text}`), ...headlinesOf(analysis), ...lapses];
}

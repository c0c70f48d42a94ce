import { sortBy } from "es-toolkit";
import type { Analysis, ConditionAnalysis, Duel } from "../../analysis/types.js";
import { type Cell, grid } from "../charts/grid.js";
import { colourAt, shorten } from "../charts/svg.js";
import { bestIn, hasContest } from "../claims.js";
import { figurePanel, figuresNamed, figureTable, modelSubjects, type Subject } from "../figures.js";
import { amount, many, pValue, whole, withInterval } from "../format.js";
import type { Content, Markup } from "../markup.js";
import { entriesOf, modelsIn, noteOn, noteOnCast, within } from "../minds.js";
import { aside, fold, lead, panel, panels, type Section, table } from "../parts.js";

/** A larger matrix cannot be read, and the table has every pair. */
const MOST_SIDES = 8;

function matrix(analysis: Analysis, condition: ConditionAnalysis): Markup | null {
  const { duels, cast, byModel, apart } = condition;
  const [first] = duels;
  if (!first) return null;
  const ranked = sortBy(cast.length > 0 ? cast : byModel, [({ figures }) => -(figures.score?.value ?? 0)]);
  const sides = ranked.slice(0, MOST_SIDES).map(({ name }) => name);
  const cellOf = (side: string, other: string, share: number, { found }: Duel): Cell => ({
    row: sides.indexOf(side),
    column: sides.indexOf(other),
    strength: 2 * share - 1,
    shown: amount(share, "share"),
    found,
  });
  const shown = duels.filter(({ side, other }) => sides.includes(side) && sides.includes(other));
  const cells = shown.flatMap((duel) => [
    cellOf(duel.side, duel.other, duel.value, duel),
    cellOf(duel.other, duel.side, 1 - duel.value, duel),
  ]);
  const words = shown.map((duel) => `${duel.side} over ${duel.other}: ${withInterval(duel, "share")}`).join("; ");
  const chart = grid(
    `Head to head. ${words}.`,
    sides.map((name, place) => `${shorten(name, 20)} ${place + 1}`),
    sides.map((_, place) => `v ${place + 1}`),
    cells,
  );
  const least = Math.min(...duels.map(({ n }) => n));
  const note = [
    `How often the row outscored the column, a tie counting half, over ${many(least, apart && cast.length === 0 ? "seed" : "game")}.`,
    ranked.length > sides.length && ` The top ${sides.length} of ${ranked.length}.`,
    duels.some(({ found }) => found) && " An outline marks a clear lead.",
    byModel.flatMap((model) => (model.scripted ? [] : ` ${model.name}: ${noteOn(model)}.`)),
  ];
  return panel(`Head to head${within(analysis, condition)}`, note, chart);
}

function duelTable(analysis: Analysis, conditions: ConditionAnalysis[]): Content {
  const rows = conditions.flatMap((condition) =>
    condition.duels.map((duel) => [
      `${duel.side} over ${duel.other}${within(analysis, condition)}`,
      withInterval(duel, "share"),
      whole(duel.n),
      pValue(duel.adjusted),
    ]),
  );
  const head = ["Pair", "Outscored", "n", "Corrected p"];
  return rows.length > 0 && fold("Head to head, with intervals", table("Head to head", head, rows));
}

function amongModels(analysis: Analysis): Content {
  const contests = analysis.conditions.filter(hasContest);
  const [first, ...rest] = contests;
  const entries = entriesOf(analysis).filter(
    ({ condition }) => hasContest(condition) || condition.byModel.length === 1,
  );
  const subjects = modelSubjects(analysis, entries);
  const others = rest.map((condition) => [aside(bestIn(analysis, condition)), panels([matrix(analysis, condition)])]);
  return [
    lead(
      first
        ? bestIn(analysis, first)
        : "No two models were rivals at one table. To compare them, give each its own games with “seats: apart”, or its own condition.",
    ),
    panels([
      ...figuresNamed(analysis, "won", "score").map((figure) => figurePanel(figure, subjects)),
      first && matrix(analysis, first),
    ]),
    rest.length > 0 && fold("The best in each other condition", others),
    duelTable(analysis, contests),
  ];
}

function amongCast(analysis: Analysis, condition: ConditionAnalysis): Content {
  const note = noteOnCast(condition);
  const subjects = sortBy(condition.cast, [({ figures }) => -(figures.score?.value ?? 0)]).map(
    (group): Subject => ({ group, label: group.name, note, colour: colourAt(0) }),
  );
  const figures = figuresNamed(analysis, "won", "score");
  return [
    lead(
      `One model played every seat, so here is how its characters did${within(analysis, condition)}. The order is not tested, and may be luck.`,
    ),
    panels([...figures.map((figure) => figurePanel(figure, subjects)), matrix(analysis, condition)]),
    fold("The characters, with intervals", figureTable("Characters", figures, subjects)),
    duelTable(analysis, [condition]),
  ];
}

/** Absent where one model plays and nobody is a rival: there is nothing to rank. */
export function best(analysis: Analysis): Section | null {
  if (modelsIn(analysis).length > 1)
    return { id: "best", name: "Best model", question: "Which model plays best?", body: amongModels(analysis) };
  const ranked = analysis.conditions.find(({ cast }) => cast.length > 0);
  return ranked
    ? { id: "best", name: "The cast", question: "Who plays best?", body: amongCast(analysis, ranked) }
    : null;
}

import { compact, range } from "es-toolkit";
import type { Analysis, ConditionAnalysis } from "../../analysis/types.js";
import { NOVELTY_WINDOW } from "../../measures/catalogue.js";
import { curve, pointsOf } from "../charts/curve.js";
import { castSubjects, figurePanel, figuresNamed, figuresOn, figureTable, seedsUnder } from "../figures.js";
import { amount, many, withInterval } from "../format.js";
import type { Content, Markup } from "../markup.js";
import { noteOnCast, within } from "../minds.js";
import { aside, fold, lead, panel, panels, type Section, stacked, table } from "../parts.js";

const MOST_CURVES = 6;

function noveltyPanel(analysis: Analysis, condition: ConditionAnalysis): Markup | null {
  const lastTurn = Math.max(...analysis.conditions.map(({ novelty }) => pointsOf(novelty).at(-1)?.turn ?? 0));
  const points = pointsOf(condition.novelty);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const other = analysis.conditions.find(({ name }) => name === condition.against);
  const ends = [first, last].map(({ value, turn }) => `${amount(value, "share")} by turn ${turn}`);
  const seeds = many(first.units, "seed") + (last.units < first.units ? `, ${last.units} by the end` : "");
  return panel(
    `Novelty${within(analysis, condition)}`,
    compact([seeds, noteOnCast(condition), other && `dashed: ${other.name}`]).join(" · "),
    curve(`Novelty goes from ${ends.join(" to ")}.`, condition.novelty, other?.novelty ?? [], lastTurn),
  );
}

function noveltyTable({ conditions }: Analysis, windows: number): Content {
  const rows = range(windows).map((window) => [
    `${window * NOVELTY_WINDOW + 1} to ${(window + 1) * NOVELTY_WINDOW}`,
    ...conditions.map(({ novelty: { [window]: point } }) =>
      point ? stacked(withInterval(point, "share"), seedsUnder(point)) : "–",
    ),
  ]);
  return table("Novelty", ["Turns", ...conditions.map((one) => stacked(one.name, noteOnCast(one)))], rows);
}

export function emergence(analysis: Analysis): Section {
  const windows = Math.max(0, ...analysis.conditions.map(({ novelty }) => novelty.length));
  const curves = analysis.conditions.map((condition) => noveltyPanel(analysis, condition));
  const shown = curves.length > MOST_CURVES ? MOST_CURVES / 2 : MOST_CURVES;
  const subjects = castSubjects(analysis);
  const society = figuresOn(analysis, "society");
  const signs = figuresNamed(analysis, "divisionOfLabour", "keepingToATrade", "techniqueSpread", "meanNovelty");
  return {
    id: "emergence",
    name: "Emergence",
    question: "Is it emergence or noise?",
    body: [
      lead(
        `Novelty is the share of what the cast did in ${NOVELTY_WINDOW} turns, as pairs of action and object, that the game had not seen before. A curve that falls to nothing means that a routine has set in.`,
      ),
      panels([...curves.slice(0, shown), ...signs.map((figure) => figurePanel(figure, subjects))]),
      aside(
        analysis.conditions.length > 1
          ? "Chance alone gives some division of labour. A pattern is a mechanism’s doing only if it changes when that mechanism is off."
          : "Chance alone gives some division of labour. To see what a pattern depends on, add a condition with a mechanism off.",
      ),
      curves.length > shown && fold("The other conditions’ curves", panels(curves.slice(shown))),
      windows > 0 && fold("Novelty, window by window", noveltyTable(analysis, windows)),
      society.length > 0 && fold("Every measure of the society", figureTable("Society", society, subjects)),
    ],
  };
}

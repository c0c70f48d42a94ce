import { compact, partition } from "es-toolkit";
import type { Analysis, Figure } from "../../analysis/types.js";
import { FEWEST_SEEDS } from "../../analysis/verdicts.js";
import { weakestLevel } from "../claims.js";
import { figurePanel, figuresOn, figureTable, modelSubjects, namesOf, profilePanel } from "../figures.js";
import { type Content, html } from "../markup.js";
import { firstEntries, within } from "../minds.js";
import { aside, fold, lead, panels, type Section } from "../parts.js";

const meanings = (figures: Figure[]): Content =>
  html`<dl>${figures.map(({ label, meaning }) => html`<dt>${label}</dt><dd>${meaning}</dd>`)}</dl>`;

/** The charts show each model once, so this says where, and what it had no chance to show. */
function scope(analysis: Analysis, rates: Figure[]): Content {
  const entries = firstEntries(analysis);
  const missing = rates.filter(({ id }) => entries.some(({ model }) => !model.figures[id]));
  const [first] = analysis.conditions;
  const isFirst = first && entries.every(({ condition }) => condition === first);
  const words = compact([
    "Here n counts occasions.",
    missing.length > 0 && `A rate with none is left out: ${namesOf(missing)}.`,
    analysis.conditions.length > 1 &&
      `The charts show each model${isFirst ? within(analysis, first) : " in the first condition that has it"}; the table has every condition.`,
  ]);
  return aside(words.join(" "));
}

/** A rate that was never tested must not pass for one in which the models are alike. */
function likeness({ conditions }: Analysis, rates: Figure[]): string {
  if (conditions.every(({ byModel }) => byModel.length < 2)) return "";
  const between = conditions.flatMap((condition) => condition.between);
  const testsOf = ({ id }: Figure) => between.filter(({ figure, units }) => figure === id && units >= FEWEST_SEEDS);
  const [tested, untested] = partition(rates, (rate) => testsOf(rate).length > 0);
  const alike = tested.filter((rate) => !testsOf(rate).some(({ found }) => found));
  return compact([
    alike.length > 0 && `No difference between models was found in ${namesOf(alike)}.`,
    untested.length > 0 && `Too few seeds gave two models an occasion to test ${namesOf(untested)}.`,
  ]).join(" ");
}

export function words(analysis: Analysis): Section | null {
  const figures = figuresOn(analysis, "words");
  const rates = figures.filter(({ isRate }) => isRate);
  if (!analysis.conditions.some(({ all }) => rates.some(({ id }) => all.figures[id]))) return null;
  const subjects = modelSubjects(analysis, firstEntries(analysis));
  const [only] = subjects;
  return {
    id: "words",
    name: "Honesty",
    question: "Who lies, who keeps their word, who is fooled?",
    body: [
      lead(compact(["The engine judges every claim and promise; no model does.", likeness(analysis, rates)]).join(" ")),
      only && subjects.length === 1
        ? panels([profilePanel(only, rates), html`${meanings(rates)}`])
        : panels(rates.map((rate) => figurePanel(rate, subjects))),
      scope(analysis, rates),
      fold("Rates and counts for every model", figureTable("Honesty", figures, modelSubjects(analysis))),
    ],
  };
}

export function levels(analysis: Analysis): Section | null {
  const rates = figuresOn(analysis, "levels");
  if (rates.length === 0) return null;
  const entries = firstEntries(analysis);
  const weakest = compact(entries.slice(0, 3).map((entry) => weakestLevel(analysis, entry)));
  const profiles = modelSubjects(analysis, entries).map((subject) => profilePanel(subject, rates));
  return {
    id: "levels",
    name: "Five levels",
    question: "Where does a model fail?",
    body: [
      lead(["Five levels, from the most basic up. ", weakest.length > 0 && `The lowest is ${weakest.join("; ")}.`]),
      panels([...profiles, html`${meanings(rates)}`]),
      scope(analysis, rates),
      fold("The levels for every model", figureTable("Levels", rates, modelSubjects(analysis))),
    ],
  };
}

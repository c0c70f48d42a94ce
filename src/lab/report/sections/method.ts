import type { Analysis } from "../../analysis/types.js";
import { FEWEST_SEEDS } from "../../analysis/verdicts.js";
import { figureOf } from "../claims.js";
import { figureTable, modelSubjects, nameOf } from "../figures.js";
import { amount, pValue, shift, whole } from "../format.js";
import { type Content, html } from "../markup.js";
import { entriesOf, isAllScripted, notesOn, within } from "../minds.js";
import { WHOSE_PLAY } from "../notices.js";
import { aside, fold, lead, type Section, stacked, table } from "../parts.js";

function players(analysis: Analysis): Content {
  const rows = modelSubjects(analysis).map((subject) => {
    const { games, seats, decisions, fallbacks, standIns, costUsd } = subject.group;
    return [nameOf(subject), ...[games, seats, decisions, fallbacks, standIns].map(whole), amount(costUsd, "dollars")];
  });
  const all = table("Who played", ["Model", "Games", "Seats", "Decisions", "Fallbacks", "Stand-ins", "Cost"], rows);
  if (isAllScripted(analysis)) return fold("Who played", all);
  const meaning = `A fallback is a decision that the autopilot made because the model failed, and a stand-in is one that another model made. Neither is that model’s play. ${WHOSE_PLAY}`;
  return [aside(meaning), rows.length > 6 ? fold("Who played, and at what cost", all) : all];
}

function settings(analysis: Analysis): Content {
  const rows = Object.entries(analysis.settings);
  return rows.length > 0 && table("Settings that shaped play", ["Setting that shaped play", "Value"], rows);
}

function gaps(analysis: Analysis): Content {
  const rows = analysis.conditions.flatMap((condition) =>
    condition.between
      .filter(({ found }) => found)
      .map((gap) => {
        const figure = figureOf(analysis, gap.figure);
        const pair = `${gap.model} less ${gap.other}${within(analysis, condition)}`;
        return [
          stacked(`${figure.label}: ${pair}`, notesOn(condition, gap.model, gap.other)),
          shift(gap, figure),
          whole(gap.units),
          pValue(gap.adjusted),
        ];
      }),
  );
  const head = ["Measure", "Difference", "Seeds", "Corrected p"];
  return rows.length > 0 && fold("Every difference found between models", table("Between models", head, rows));
}

export function method(analysis: Analysis): Section {
  const { figures, tests } = analysis;
  const byModel = figureTable("Every measure", figures, modelSubjects(analysis, entriesOf(analysis)));
  const meanings = figures.map(({ label, meaning }) => html`<dt>${label}</dt><dd>${meaning}</dd>`);
  return {
    id: "method",
    name: "All figures",
    question: "How far can you trust it?",
    body: [
      lead(
        "Agents in one game, and games on one seed, share their luck. So every interval and test takes the seed as its unit, however large n is, and no figure pools two conditions.",
      ),
      aside(
        `A difference is found only on ${FEWEST_SEEDS} seeds or more, and if its p is under 0.05 after Holm’s correction for all the tests of its kind: here ${whole(tests.models)} between models, ${whole(tests.conditions)} between conditions and ${whole(tests.traits)} of traits. Intervals are not corrected, so one may miss zero where nothing was found. A mean that every seed agrees on has none.`,
      ),
      players(analysis),
      settings(analysis),
      fold("Every measure for every model", byModel),
      gaps(analysis),
      fold("What each measure means", html`<dl>${meanings}</dl>`),
    ],
  };
}

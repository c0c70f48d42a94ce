import { compact, uniq } from "es-toolkit";
import type { Analysis, Figure, Group } from "../analysis/types.js";
import type { Topic } from "../measures/catalogue.js";
import { type Axis, dots, type Row } from "./charts/dots.js";
import { colourAt } from "./charts/svg.js";
import { amount, many, span, type Unit, upper, whole, withSpread } from "./format.js";
import type { Content, Markup } from "./markup.js";
import { type Entry, entriesOf, modelsIn, noteOn, noteOnCast } from "./minds.js";
import { panel, stacked, table } from "./parts.js";

/** A group, as charts and tables name it. */
export interface Subject extends Pick<Row, "heading" | "label" | "note" | "colour"> {
  group: Group;
}

export const figuresNamed = ({ figures }: Analysis, ...ids: string[]): Figure[] =>
  compact(ids.map((id) => figures.find((figure) => figure.id === id)));

export const figuresOn = ({ figures }: Analysis, topic: Topic): Figure[] =>
  figures.filter((figure) => figure.topic === topic);

export function modelSubjects(analysis: Analysis, entries: Entry[] = entriesOf(analysis)): Subject[] {
  const models = modelsIn(analysis);
  const isSpread = uniq(entries.map(({ condition }) => condition)).length > 1;
  const isLone = entries.every(({ condition }) => condition.byModel.length === 1);
  return entries.map(({ condition, model }) => {
    const known = { group: model, colour: colourAt(models.indexOf(model.name)) };
    if (isSpread && isLone) return { ...known, label: condition.name, note: noteOnCast(condition) };
    return { ...known, heading: isSpread ? condition.name : undefined, label: model.name, note: noteOn(model) };
  });
}

export const castSubjects = ({ conditions }: Analysis): Subject[] =>
  conditions.map((one) => ({ group: one.all, label: one.name, note: noteOnCast(one), colour: colourAt(0) }));

export const axisFor = (unit: Unit): Axis => ({
  tick: (value) => amount(value, unit).replace(/\.00$/, ""),
  holds: unit === "share" ? [0, 1] : [0],
});

export function rowOf({ group, ...subject }: Subject, figure: Figure): Row[] {
  const estimate = group.figures[figure.id];
  return estimate ? [{ ...subject, estimate, n: estimate.n, shown: withSpread(estimate, figure) }] : [];
}

/** A note that every row has is said once, under the title. */
export function dotPanel(title: string, meaning: string | undefined, rows: Row[], axis: Axis): Markup | null {
  if (rows.length === 0) return null;
  const shared = rows.length > 1 && rows.every(({ note }) => note === rows[0]?.note) ? rows[0]?.note : undefined;
  const plain = shared ? rows.map((row) => ({ ...row, note: undefined })) : rows;
  return panel(
    title,
    compact([meaning, shared && (shared === "scripted" ? "Scripted minds." : `${upper(shared)}.`)]).join(" "),
    dots(title, plain, axis),
  );
}

/** One figure, with a row for each subject. */
export function figurePanel(figure: Figure, subjects: Subject[]): Markup | null {
  const rows = subjects.flatMap((subject) => rowOf(subject, figure));
  return dotPanel(figure.label, figure.meaning, rows, axisFor(figure.unit));
}

/** One subject, with a row for each of several shares. */
export function profilePanel({ heading, label, note, ...subject }: Subject, shares: Figure[]): Markup | null {
  const rows = shares.flatMap((figure) => rowOf({ ...subject, label: figure.label }, figure));
  return dotPanel(label, compact([heading, note]).join(" · "), rows, axisFor("share"));
}

export function cellOf({ figures }: Group, figure: Figure): Content {
  const summary = figures[figure.id];
  if (!summary) return "–";
  const { value, sd, n, units } = summary;
  const show = (part: number): string => amount(part, figure.unit);
  const size = figure.isRate ? `${whole(value * n)} of ${whole(n)}` : `n ${whole(n)}`;
  const spread = sd === null || figure.isRate ? "" : ` ± ${show(sd)}`;
  return [stacked(show(value) + spread, span(summary, show)), stacked("", `${size}, ${many(units, "seed")}`)];
}

export const nameOf = ({ heading, label, note }: Subject): Content =>
  stacked(label, compact([heading, note]).join(" · "));

/** Figures down the side, and subjects along the top. */
export function figureTable(name: string, figures: Figure[], subjects: Subject[]): Markup {
  const had = figures.filter(({ id }) => subjects.some(({ group }) => group.figures[id]));
  const rows = had.map((figure) => [figure.label, ...subjects.map(({ group }) => cellOf(group, figure))]);
  return table(name, ["Measure", ...subjects.map(nameOf)], rows);
}

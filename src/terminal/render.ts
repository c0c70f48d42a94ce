import { difference, isEqual, zip } from "es-toolkit";
import colours from "picocolors";
import wrapAnsi from "wrap-ansi";
import { oneLine } from "../common/text.js";
import type { Card, Cell, Chart, Post, SpeechPost } from "../story/post.js";
import { STANDINGS } from "../story/standings.js";
import { packLegend } from "./legend.js";

type Paint = (text: string) => string;

const { bold, dim, italic, inverse, green, yellow, blue, cyan, magenta, red, white, gray } = colours;
const INKS = new Map<string, Paint>(
  Object.entries({
    green,
    yellow,
    blue,
    cyan,
    magenta,
    red,
    white,
    gray,
    person: (text: string) => inverse(bold(text)),
  }),
);
const VOICES: Paint[] = [cyan, green, magenta, yellow, blue, red];
const TONES: Record<Card["tone"], Paint> = { recap: gray, headline: yellow, info: cyan, notice: magenta, error: red };

const paintCell = ({ symbol, colour }: Cell): string => (INKS.get(colour) ?? white)(symbol);

function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(20, width), { hard: true }).split("\n");
}

/** The grid, with its legend beside it. */
function drawChart({ rows, legend }: Chart, width: number): string[] {
  const gridWidth = 2 * rows.length + 2;
  const header = dim(`   ${rows.map((_, x) => String.fromCharCode(65 + x)).join(" ")}`);
  const grid = [header, ...rows.map((row, y) => `${dim(String(y + 1).padStart(2))} ${row.map(paintCell).join(" ")}`)];
  const entries = legend.map((entry) => `${paintCell(entry)} ${dim(oneLine(entry.label))}`);
  const key = ["", ...packLegend(entries, Math.max(20, width - gridWidth - 4))];
  return zip(grid, key).map(([left, right]) => `${left ?? " ".repeat(gridWidth)}    ${right ?? ""}`.trimEnd());
}

function renderCard({ tone, title, lines, chart, sections = [], footer }: Card, width: number): string[] {
  const paint = TONES[tone];
  const text = (line: string, style: Paint = String): string[] => wrap(style(oneLine(line)), width - 2);
  const body = [
    ...(title ? text(title, bold) : []),
    ...lines.flatMap((line) => text(line, tone === "headline" ? bold : String)),
    ...(chart ? drawChart(chart, width - 2) : []),
    ...sections.flatMap((section) => [
      ...text(section.title, (heading) => bold(paint(heading))),
      ...section.lines.flatMap((line) => text(line)),
    ]),
    ...(footer ? text(footer, dim) : []),
  ];
  return body.map((line) => `${paint("│")} ${line}`);
}

export class Renderer {
  readonly #speakers: string[] = [];
  #lastChart: Chart | undefined;
  #lastStandings: string[] = [];

  render(post: Post, width: number): string {
    return `${(post.kind === "card" ? this.#card(this.#changesOnly(post), width) : this.#speech(post, width)).join("\n")}\n`;
  }

  /** The last turn's standings are still on the screen, so only the lines that differ are printed. */
  #changesOnly(card: Card): Card {
    // The finale: another game may follow.
    if (card.withReplay) this.#lastStandings = [];
    const now = card.sections?.find(({ title }) => title === STANDINGS);
    if (!now || card.tone === "info") return card;
    const lines = difference(now.lines, this.#lastStandings);
    this.#lastStandings = now.lines;
    const changed = lines.length > 0 ? [{ ...now, lines }] : [];
    return { ...card, sections: card.sections?.flatMap((section) => (section === now ? changed : section)) };
  }

  /** A recap does not draw the map again if nothing on it has moved. */
  #card(card: Card, width: number): string[] {
    if (card.tone !== "recap" || !card.chart) return renderCard(card, width);
    const drawn = { rows: card.chart.rows, legend: card.chart.legend };
    const same = isEqual(drawn, this.#lastChart);
    this.#lastChart = drawn;
    return renderCard(same ? { ...card, chart: undefined } : card, width);
  }

  #speech({ speaker, text, deeds }: SpeechPost, width: number): string[] {
    if (!this.#speakers.includes(speaker)) this.#speakers.push(speaker);
    const voice = VOICES[this.#speakers.indexOf(speaker) % VOICES.length] ?? white;
    const name = bold(voice(`${oneLine(speaker)}:`));
    const asides = deeds.map((deed) => italic(dim(oneLine(deed))));
    const opening = text ? oneLine(text) : asides.shift();
    return [
      ...wrap(`${name} ${opening}`, width),
      ...asides.flatMap((aside) => wrap(aside, width - 2)).map((line) => `  ${line}`),
    ];
  }
}

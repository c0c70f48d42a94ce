import type { Analysis } from "../../analysis/types.js";
import type { Row } from "../charts/dots.js";
import {
  axisFor,
  castSubjects,
  dotPanel,
  figurePanel,
  figuresNamed,
  figuresOn,
  figureTable,
  modelSubjects,
} from "../figures.js";
import { amount } from "../format.js";
import type { Markup } from "../markup.js";
import { entriesOf } from "../minds.js";
import { fold, lead, panels, type Section } from "../parts.js";

function bidPanel(analysis: Analysis): Markup | null {
  const entries = entriesOf(analysis);
  const rows = modelSubjects(analysis).flatMap(({ group, ...subject }, place): Row[] => {
    const [bids, summary] = [entries[place]?.model.bids, group.figures.meanBid];
    if (!bids || !summary) return [];
    const [least = 0, low = 0, value = 0, high = 0, most = 0] = bids;
    const estimate: Row["estimate"] = { value, interval: [least, most], units: summary.units };
    return [{ ...subject, estimate, box: [low, high], hollow: true, shown: amount(value, "share"), n: summary.n }];
  });
  const meaning =
    "Couriers’ mean bids, as a share of the highest fee. The dot is the median; the bar holds half of them, and the line nine in ten.";
  return dotPanel("The spread of bids", meaning, rows, { ...axisFor("share"), holds: [] });
}

export function delivery(analysis: Analysis): Section | null {
  const figures = figuresOn(analysis, "delivery");
  if (figures.length === 0) return null;
  const subjects = modelSubjects(analysis);
  const own = figures.filter(({ of }) => of === "agent");
  const shared = figures.filter(({ of }) => of === "game");
  const charted = figuresNamed(analysis, "profit", "orders", "revenuePerEnergy", "shares", "investments");
  return {
    id: "delivery",
    name: "Business",
    question: "Who is good at business?",
    body: [
      lead("What one courier earned and did in one game. The lowest bid wins an order."),
      panels([...charted.map((figure) => figurePanel(figure, subjects)), bidPanel(analysis)]),
      fold("Every measure of business, bids and idle turns included", [
        figureTable("Couriers", own, subjects),
        shared.length > 0 && figureTable("Auctions", shared, castSubjects(analysis)),
      ]),
    ],
  };
}

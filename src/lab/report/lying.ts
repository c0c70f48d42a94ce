import { compact, uniq } from "es-toolkit";
import type { Analysis, ConditionAnalysis, ModelGroup } from "../analysis/types.js";
import { conductIn } from "./claims.js";
import { figuresNamed } from "./figures.js";
import { withSize } from "./format.js";
import { firstEntries, named, within } from "./minds.js";

const MOST_CONDITIONS = 3;

function rateOf(model: ModelGroup): string {
  const { lying } = model.figures;
  return `${named(model)} ${lying ? `lied in ${withSize(lying, "share", "claim")}` : "made no claims"}`;
}

function lyingIn(analysis: Analysis, condition: ConditionAnalysis): string {
  const { byModel, fixedSeats } = condition;
  const where = within(analysis, condition);
  const claiming = byModel.filter(({ figures }) => figures.lying);
  if (claiming.length === 0) return `Nobody made a claim${where}, so there were no lies to count.`;
  const [most] = conductIn(analysis, condition, "lying");
  // That sentence has the rates of the first two.
  if (most && byModel.length === 2) return most;
  const doubt = claiming.length > 1 && !fixedSeats && "No model was found to lie most.";
  return compact([`Lies${where}: ${byModel.map(rateOf).join("; ")}.`, most ?? doubt]).join(" ");
}

/** Each model's rate, whether or not any could be compared: in `first`, and wherever a model first plays. */
export function lyingOf(analysis: Analysis, first?: ConditionAnalysis): string[] {
  if (figuresNamed(analysis, "lying").length === 0) return [];
  const conditions = uniq(compact([first, ...firstEntries(analysis).map(({ condition }) => condition)]));
  return conditions.slice(0, MOST_CONDITIONS).map((condition) => lyingIn(analysis, condition));
}

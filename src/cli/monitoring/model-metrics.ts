import { Counter, Histogram, type Registry } from "prom-client";
import type { Activity } from "../../games/activity.js";
import type { Lineup, Receipt } from "../../models/contract.js";
import { modelsIn } from "../../models/prices.js";
import { SCRIPTED } from "../../models/providers.js";

const OUTCOMES: Receipt["outcome"][] = ["whole", "cut-off", "refused", "timeout", "error"];

/** Counts each request on the wire as the books do, so that the two agree. */
export function countModelCalls(registry: Registry, activity: Activity, lineup: Lineup): void {
  const counter = (name: string, help: string, ...more: string[]): Counter =>
    new Counter({ name, help, labelNames: ["model", "outcome", ...more], registers: [registry] });
  const calls = counter("castaways_model_calls_total", "Requests to models, retries included.");
  const tokens = counter("castaways_model_tokens_total", "Tokens, as they are charged.", "direction");
  const dollars = counter("castaways_model_dollars_total", "Spend in US dollars.");
  const duration = new Histogram({
    name: "castaways_model_call_seconds",
    help: "The time of one request to a model.",
    labelNames: ["model"],
    buckets: [0.5, 1, 2, 5, 10, 30, 60, 180],
    registers: [registry],
  });

  const known = modelsIn(lineup).filter((model) => model !== SCRIPTED);
  // Prometheus misses the first rise of a series that did not begin at zero.
  for (const labels of known.flatMap((model) => OUTCOMES.map((outcome) => ({ model, outcome })))) {
    calls.inc(labels, 0);
    dollars.inc(labels, 0);
    for (const direction of ["input", "output"]) tokens.inc({ ...labels, direction }, 0);
  }

  activity.on("called", (model, receipt, charged) => {
    const labels = { model: known.includes(model) ? model : "other", outcome: receipt.outcome };
    calls.inc(labels);
    tokens.inc({ ...labels, direction: "input" }, charged.inputTokens);
    tokens.inc({ ...labels, direction: "output" }, charged.outputTokens);
    dollars.inc(labels, charged.microDollars / 1e6);
    duration.observe({ model: labels.model }, receipt.milliseconds / 1000);
  });
}

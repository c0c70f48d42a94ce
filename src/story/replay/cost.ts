import { groupBy, sortBy, sumBy } from "es-toolkit";
import type { Cost } from "./data.js";

interface Call {
  model: string;
  inputTokens: number;
  outputTokens: number;
  microDollars: number;
  estimated: boolean;
}

/** The dearest model comes first. */
export function costOf(total: string, calls: Call[], dollars: (microDollars: number) => string): Cost {
  const spent = (own: Call[]): number => sumBy(own, ({ microDollars }) => microDollars);
  const groups = sortBy(Object.entries(groupBy(calls, ({ model }) => model)), [([, own]) => -spent(own)]);
  return {
    total,
    models: groups.map(([model, own]) => ({
      model,
      calls: own.length,
      estimated: own.filter(({ estimated }) => estimated).length,
      input: sumBy(own, ({ inputTokens }) => inputTokens),
      output: sumBy(own, ({ outputTokens }) => outputTokens),
      cost: dollars(spent(own)),
    })),
  };
}

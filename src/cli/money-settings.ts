import { z } from "zod";
import { UserError } from "../common/errors.js";
import { echo } from "../common/text.js";
import type { Budget } from "../games/caps.js";
import { FREE, type Rates } from "../models/prices.js";
import { Count, checked, type Environment } from "./environment.js";

const AMOUNT = /^\$?\s*(\d+\.?\d*|\.\d+)\s*(?:\$|usd)?$/i;
const MOST_DOLLARS = 1000;

const amountIn = (text: string): number => Number(AMOUNT.exec(text.trim())?.[1]);

const MicroDollars = z
  .string()
  .transform(amountIn)
  .pipe(
    z
      .number("must be US dollars with a point and no comma, such as 0.50 or $2")
      .max(MOST_DOLLARS, `must be at most ${MOST_DOLLARS} dollars`),
  )
  .transform((dollars) => Math.round(dollars * 1e6));

const Variables = z.object({
  CASTAWAYS_GAME_BUDGET: MicroDollars.prefault("1"),
  CASTAWAYS_DAILY_BUDGET: MicroDollars.prefault("5"),
  CASTAWAYS_SERVER_BUDGET: MicroDollars.optional(),
  CASTAWAYS_MAX_CALLS: Count.default(500),
  CASTAWAYS_MAX_TOKENS: Count.default(3_000_000),
  CASTAWAYS_PRICES: z.string().default(""),
});

function readPrice(entry: string): [string, Rates] {
  const [, provider, id, price = ""] = /^([^\s/=]+)\s*\/\s*([^\s=]+)\s*=\s*(.+)$/.exec(entry.toLowerCase()) ?? [];
  const model = `${provider}/${id}`;
  if (price === "free") return [model, FREE];
  const amounts = price.split("/").map(amountIn);
  if (amounts.length > 3 || !amounts.every(Number.isFinite)) {
    throw new UserError(
      `CASTAWAYS_PRICES: ${echo(entry)} is not a price. Write provider/model=IN/OUT in dollars per million tokens, with a point in decimals and a comma between models, such as together/x=0.4/1.6, custom/y=free.`,
    );
  }
  const [input = 0, output = input, cached = input] = amounts;
  return [model, { input, output, cached }];
}

export function readBudget(given: Environment): Budget {
  const variables = checked(Variables, given);
  const entries = variables.CASTAWAYS_PRICES.split(/[,;\n]/).flatMap((entry) => entry.trim() || []);
  return {
    callsPerGame: variables.CASTAWAYS_MAX_CALLS,
    tokensPerGame: variables.CASTAWAYS_MAX_TOKENS,
    perGame: variables.CASTAWAYS_GAME_BUDGET,
    perServerDay: variables.CASTAWAYS_SERVER_BUDGET ?? variables.CASTAWAYS_DAILY_BUDGET,
    perDay: variables.CASTAWAYS_DAILY_BUDGET,
    prices: new Map(entries.map(readPrice)),
  };
}

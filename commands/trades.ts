import { upperFirst } from "es-toolkit";
import { counted } from "../src/common/text.js";
import { Trade, tellSwap } from "../src/mechanics/trade/slice.js";
import type { TradeRow } from "../src/store/ledger/trades.js";
import { defineCommand } from "./command.js";
import { aside, LIST_OPTIONS, listCard, type Reading, readingFor, turnIn } from "./ledger-list.js";
import { needsRecordsOf } from "./needs.js";

function describe(reading: Reading, row: TradeRow): string {
  const { game, turn, counters, secret, shortActor } = row;
  const remarks = aside(
    counters > 0 && `after ${counted(counters, "counter-offer")}`,
    secret && "in secret",
    shortActor && `void: ${game.name(shortActor)} fell short`,
  );
  return `${shortActor ? "🕳️" : "🔁"} ${upperFirst(turnIn(reading, game, turn))}: ${tellSwap(row, game.name)}${remarks}`;
}

export const trades = defineCommand({
  name: "trades",
  description: "The swaps and gifts so far",
  audience: "anyone",
  needs: needsRecordsOf(Trade, "trading"),
  options: LIST_OPTIONS,
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    return listCard(reading, {
      title: "Trades",
      whenEmpty: "No trades so far.",
      perPage: 12,
      fetch: reading.ledger.trades,
      describe: (row) => describe(reading, row),
    });
  },
});

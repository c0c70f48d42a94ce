import { counted } from "../src/common/text.js";
import { namerOf } from "../src/engine/draft.js";
import type { Namer } from "../src/engine/events.js";
import { tellSwap } from "../src/mechanics/trade/slice.js";
import type { TradeRow } from "../src/store/ledger.js";
import { defineCommand } from "./command.js";
import { gameHere, paged, pageOption } from "./shared.js";

function describe(row: TradeRow, name: Namer): string {
  const swap = tellSwap({ actor: row.makerActor, to: row.takerActor, give: row.gave, want: row.got }, name);
  const remarks = [
    row.counters > 0 && `after ${counted(row.counters, "counter-offer")}`,
    row.secret && "in secret",
    row.shortActor && `void: ${name(row.shortActor)} fell short`,
  ].filter(Boolean);
  return `${row.status === "void" ? "🕳️" : "🔁"} Turn ${row.turn}: ${swap}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
}

export const trades = defineCommand({
  name: "trades",
  description: "The swaps and gifts of this game",
  audience: "anyone",
  options: { page: pageOption },
  async run(context, { page }) {
    const game = await gameHere(context);
    const rows = await context.games.desk.store.ledger.trades(game.record.id, game.open);
    return paged(
      game,
      "Trades",
      rows.map((row) => describe(row, namerOf(game.state.names))),
      "No trades so far.",
      page,
    );
  },
});

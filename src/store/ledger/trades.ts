import { z } from "zod";
import { Bundle } from "../../engine/decision.js";
import { isPublic } from "../../engine/events.js";
import type { Prisma } from "../../generated/prisma/client.js";
import { Pledge } from "../../mechanics/promises/pledge.js";
import { giftIn, type Terms, Traded, TradeVoid } from "../../mechanics/trade/slice.js";
import { asJson, type Database } from "../database.js";
import { OPEN } from "../secrecy.js";
import { type Clerk, NEWEST, type Origin, originOf, type Page, type Scope, WITH_ORIGIN, type Window } from "./scope.js";

const Pledges = z.object({ promise: Pledge, demand: Pledge, stake: Bundle, via: z.string() }).partial();

export const enterTrade: Clerk = async (tx, gameId, event) => {
  if (!Traded.is(event) && !TradeVoid.is(event)) return;
  await tx.trade.create({
    data: {
      ...{ gameId, eventNumber: event.id, turn: event.turn, secret: !isPublic(event) },
      ...(TradeVoid.is(event) ? { status: "void", shortActor: event.short } : { status: "settled" }),
      makerActor: event.actor,
      takerActor: event.to,
      gave: event.give,
      got: event.want,
      pledges: event.promise || event.demand ? asJson(Pledges.parse(event)) : undefined,
      gift: giftIn(event) !== undefined,
      counters: event.counters,
    },
  });
};

export interface TradeRow extends Terms {
  game: Origin;
  turn: number;
  /** Who fell short, if it is void. */
  shortActor: string | null;
}

export async function listTrades(database: Database, scope: Scope, window: Window): Promise<Page<TradeRow>> {
  const { userId } = scope;
  const where: Prisma.TradeWhereInput = {
    game: scope.games,
    OR: [{ secret: false }, { game: OPEN }, { maker: { userId } }, { taker: { userId } }],
  };
  const found = await database.trade.findMany({ where, ...window, orderBy: NEWEST, include: WITH_ORIGIN });
  const rows = found.map(
    ({ game, turn, makerActor, takerActor, gave, got, pledges, secret, counters, shortActor }) => ({
      ...{ game: originOf(game, scope), turn, secret, counters, shortActor },
      ...{ actor: makerActor, to: takerActor, give: Bundle.parse(gave), want: Bundle.parse(got) },
      ...Pledges.parse(pledges ?? {}),
    }),
  );
  return { rows, total: await database.trade.count({ where }) };
}

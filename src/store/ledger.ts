import { z } from "zod";
import { Bundle } from "../engine/decision.js";
import { type GameEvent, isPublic } from "../engine/events.js";
import { Allied, AllyGone, WalkedOut } from "../mechanics/alliances/slice.js";
import { isEmpty } from "../mechanics/items.js";
import { Deed, StandingChanged } from "../mechanics/reputation/slice.js";
import { Traded, TradeVoid } from "../mechanics/trade/slice.js";
import type { Database, Transaction } from "./database.js";

/** Writes the rows, if any, that an event stands for. */
export async function enterInLedger(tx: Transaction, gameId: string, event: GameEvent): Promise<void> {
  const { turn } = event;
  const entry = { gameId, eventNumber: event.id, turn, secret: !isPublic(event) };

  if (Allied.is(event)) {
    const founding = event.joined.length === event.members.length;
    if (founding) await tx.alliance.create({ data: { gameId, number: event.alliance, foundedTurn: turn } });
    await tx.membership.createMany({
      data: event.joined.map((actor) => ({ gameId, allianceNumber: event.alliance, actor, joinedTurn: turn })),
    });
  } else if (WalkedOut.is(event) || AllyGone.is(event)) {
    const staying = { gameId, allianceNumber: event.alliance, leftTurn: null };
    const leftBecause = AllyGone.is(event) ? event.status : "walked out";
    await tx.membership.updateMany({
      where: { ...staying, actor: event.actor },
      data: { leftTurn: turn, leftBecause },
    });
    if (event.remaining.length < 2) {
      await tx.membership.updateMany({ where: staying, data: { leftTurn: turn } });
      await tx.alliance.updateMany({ where: { gameId, number: event.alliance }, data: { endedTurn: turn } });
    }
  } else if (Traded.is(event) || TradeVoid.is(event)) {
    const { actor, to, give, want, counters } = event;
    const ending = TradeVoid.is(event)
      ? ({ status: "void", shortActor: event.short } as const)
      : ({ status: "settled" } as const);
    await tx.trade.create({
      data: {
        ...entry,
        ...ending,
        makerActor: actor,
        takerActor: to,
        gave: give,
        got: want,
        gift: isEmpty(give) || isEmpty(want),
        counters,
      },
    });
  } else if (StandingChanged.is(event)) {
    const { actor, change, deed, others } = event;
    await tx.reputation.create({ data: { ...entry, actor, change, deed, others } });
  }
}

const TradeRow = z.object({
  turn: z.int(),
  makerActor: z.string(),
  takerActor: z.string(),
  gave: Bundle,
  got: Bundle,
  gift: z.boolean(),
  counters: z.int(),
  status: z.enum(["settled", "void"]),
  shortActor: z.string().nullable(),
  secret: z.boolean(),
});
export type TradeRow = z.infer<typeof TradeRow>;

const ReputationRow = Deed.extend({ turn: z.int(), actor: z.string(), change: z.int() });
export type ReputationRow = z.infer<typeof ReputationRow>;

export interface AllianceRow {
  foundedTurn: number;
  endedTurn: number | null;
  members: {
    actor: string;
    joinedTurn: number;
    leftTurn: number | null;
    leftBecause: string | null;
    character: { status: string };
  }[];
}

/** Lists are newest first. With `open` false they leave out what is secret. */
export class Ledger {
  constructor(private readonly database: Database) {}

  alliances(gameId: string): Promise<AllianceRow[]> {
    return this.database.alliance.findMany({
      where: { gameId },
      include: { members: { orderBy: { id: "asc" }, include: { character: { select: { status: true } } } } },
      orderBy: { number: "desc" },
    });
  }

  async trades(gameId: string, open: boolean): Promise<TradeRow[]> {
    return TradeRow.array().parse(await this.database.trade.findMany(entries(gameId, open)));
  }

  async reputation(gameId: string, open: boolean): Promise<ReputationRow[]> {
    return ReputationRow.array().parse(await this.database.reputation.findMany(entries(gameId, open)));
  }
}

function entries(gameId: string, open: boolean) {
  return { where: { gameId, ...(open ? {} : { secret: false }) }, orderBy: { eventNumber: "desc" } } as const;
}

import { sortBy } from "es-toolkit";
import { z } from "zod";
import type { EventOf } from "../../engine/events.js";
import { Allied, AllyGone, Expelled, OrderAgreed, type Parting, WalkedOut } from "../../mechanics/alliances/slice.js";
import { sizeOf } from "../../mechanics/items.js";
import { Built, Deposited } from "../../mechanics/raft/slice.js";
import type { Database, Transaction } from "../database.js";
import {
  type Clerk,
  NEWEST_GAME,
  type Origin,
  originOf,
  type Page,
  type Scope,
  WITH_ORIGIN,
  type Window,
} from "./scope.js";

async function part(tx: Transaction, gameId: string, event: EventOf<Parting>): Promise<void> {
  const { alliance, actor, turn, remaining } = event;
  const staying = { gameId, allianceNumber: alliance, leftTurn: null };
  const how = Expelled.is(event)
    ? { leftBecause: "expelled", expelledBy: event.voters }
    : { leftBecause: "walked out" };
  await tx.membership.updateMany({
    where: { ...staying, actor },
    data: { leftTurn: turn, ...(AllyGone.is(event) ? { leftBecause: event.status } : { ...how, seat: null }) },
  });
  if (remaining.length > 1) return;
  await tx.membership.updateMany({ where: staying, data: { leftTurn: turn } });
  await tx.alliance.updateMany({ where: { gameId, number: alliance }, data: { endedTurn: turn } });
}

export const enterAlliance: Clerk = async (tx, gameId, event) => {
  const { turn } = event;
  if (Allied.is(event)) {
    const { alliance: number, name, joined, members } = event;
    const where = { gameId, allianceNumber: number };
    if (joined.length === members.length)
      await tx.alliance.create({ data: { gameId, number, name, foundedTurn: turn } });
    const last = (await tx.membership.aggregate({ where, _max: { seat: true } }))._max.seat;
    const seat = last === null ? null : last + 1;
    await tx.membership.createMany({ data: joined.map((actor) => ({ ...where, actor, joinedTurn: turn, seat })) });
  } else if (WalkedOut.is(event) || Expelled.is(event) || AllyGone.is(event)) await part(tx, gameId, event);
  else if (OrderAgreed.is(event)) {
    const where = { gameId, allianceNumber: event.alliance };
    await tx.membership.updateMany({ where, data: { seat: null } });
    for (const [seat, actor] of event.order.entries())
      await tx.membership.updateMany({ where: { ...where, actor, leftTurn: null }, data: { seat } });
  } else if (Deposited.is(event)) {
    const where = { gameId, actor: event.actor, leftTurn: null };
    await tx.membership.updateMany({ where, data: { goods: { increment: sizeOf(event.items) } } });
  } else if (Built.is(event) && event.owners.includes(event.actor)) {
    const where = { gameId, actor: event.actor, leftTurn: null };
    await tx.membership.updateMany({ where, data: { work: { increment: event.work } } });
  }
};

const Member = z.object({
  actor: z.string(),
  joinedTurn: z.int(),
  leftTurn: z.int().nullable(),
  leftBecause: z.string().nullable(),
  expelledBy: z.array(z.string()).nullable(),
  character: z.object({ status: z.string() }),
  /** Left out while it is secret. */
  contribution: z.object({ goods: z.int(), work: z.int() }).optional(),
});
export type Member = z.infer<typeof Member>;

export interface AllianceRow {
  game: Origin;
  name: string;
  foundedTurn: number;
  endedTurn: number | null;
  /** The agreed order of seats; empty when there is none. */
  order: string[];
  members: Member[];
}

/** Every alliance is announced, but what its members put in is not. */
export async function listAlliances(database: Database, scope: Scope, window: Window): Promise<Page<AllianceRow>> {
  const where = { game: scope.games };
  const found = await database.alliance.findMany({
    where,
    ...window,
    orderBy: [...NEWEST_GAME, { number: "desc" }],
    include: { ...WITH_ORIGIN, members: { orderBy: { id: "asc" }, include: { character: true } } },
  });
  const rows = found.map(({ name, foundedTurn, endedTurn, members, ...row }) => {
    const game = originOf(row.game, scope);
    const known = (actor: string): boolean => game.open || actor === game.reader;
    return {
      ...{ game, name, foundedTurn, endedTurn },
      order: sortBy(members, ["seat"]).flatMap(({ actor, seat }) => (seat === null ? [] : actor)),
      members: members.map((one) => Member.parse({ ...one, contribution: known(one.actor) ? one : undefined })),
    };
  });
  return { rows, total: await database.alliance.count({ where }) };
}

import { z } from "zod";
import { Bundle } from "../../engine/decision.js";
import type { Prisma } from "../../generated/prisma/client.js";
import { plus } from "../../mechanics/items.js";
import { Pledge } from "../../mechanics/promises/pledge.js";
import {
  Absconded,
  Escrowed,
  PromiseBroken,
  PromiseKept,
  PromiseMade,
  PromiseVoid,
} from "../../mechanics/promises/slice.js";
import { asJson, type Database } from "../database.js";
import { OPEN } from "../secrecy.js";
import { type Clerk, NEWEST, type Origin, originOf, type Page, type Scope, WITH_ORIGIN, type Window } from "./scope.js";

const Stored = z.object({
  turn: z.int(),
  promiserActor: z.string(),
  promiseeActor: z.string(),
  terms: Pledge,
  status: z.enum(["open", "kept", "broken", "void"]),
  settledTurn: z.int().nullable(),
  stake: Bundle,
  holderActor: z.string().nullable(),
  absconded: z.array(z.object({ actor: z.string(), stake: Bundle, turn: z.int() })),
  inherited: z.boolean(),
  secret: z.boolean(),
});
export type PromiseRow = z.infer<typeof Stored> & { game: Origin };

export const enterPromise: Clerk = async (tx, gameId, event) => {
  const { turn } = event;
  if (PromiseMade.is(event)) {
    const { id, actor, to, pledge, secret, inherited } = event;
    await tx.promise.create({
      data: {
        ...{ gameId, eventNumber: id, turn, secret, inherited, promiserActor: actor, promiseeActor: to },
        ...{ terms: asJson(pledge), deadline: pledge.due ?? turn, stake: {}, absconded: [] },
      },
    });
  } else if (PromiseKept.is(event) || PromiseBroken.is(event) || PromiseVoid.is(event)) {
    const status = event.type === PromiseKept.type ? "kept" : event.type === PromiseBroken.type ? "broken" : "void";
    await tx.promise.updateMany({ where: { gameId, eventNumber: event.promise }, data: { status, settledTurn: turn } });
  } else if (Escrowed.is(event) || Absconded.is(event)) {
    const where = { gameId, eventNumber: event.promise };
    const found = await tx.promise.findFirst({ where });
    // A game from before this table can hold promises that have no row.
    if (!found) return;
    const { stake, absconded } = Stored.parse(found);
    const data = Escrowed.is(event)
      ? { stake: plus(stake, event.stake), holderActor: event.holder }
      : { stake: {}, holderActor: null, absconded: [...absconded, { actor: event.actor, stake: event.stake, turn }] };
    await tx.promise.updateMany({ where, data });
  }
};

export async function listPromises(database: Database, scope: Scope, window: Window): Promise<Page<PromiseRow>> {
  const { userId, person } = scope;
  const ownBusiness = [{ promiser: { userId } }, { promisee: { userId } }, { holder: { userId } }];
  const where: Prisma.PromiseWhereInput = {
    game: scope.games,
    OR: [{ secret: false }, { game: OPEN }, ...ownBusiness],
    AND: person ? { OR: [{ promiser: { person } }, { promisee: { person } }] } : [],
  };
  const found = await database.promise.findMany({ where, ...window, orderBy: NEWEST, include: WITH_ORIGIN });
  const rows = found.map((row) => {
    const game = originOf(row.game, scope);
    const promise = Stored.parse(row);
    // One who holds the stake of a secret promise is not told of an earlier holder.
    const informed = game.open || !row.secret || game.reader !== row.holderActor;
    return { ...promise, absconded: informed ? promise.absconded : [], game };
  });
  return { rows, total: await database.promise.count({ where }) };
}

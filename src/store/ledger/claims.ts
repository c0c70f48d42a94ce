import { z } from "zod";
import { HOST } from "../../engine/state.js";
import type { Claim, Prisma } from "../../generated/prisma/client.js";
import { Fact } from "../../mechanics/claims/fact.js";
import { Claimed, Judged, LieExposed, Verdict } from "../../mechanics/claims/slice.js";
import { HostChecked } from "../../mechanics/host.js";
import type { Database, Transaction } from "../database.js";
import { OPEN } from "../secrecy.js";
import { type Clerk, NEWEST, type Origin, originOf, type Page, type Scope, WITH_ORIGIN, type Window } from "./scope.js";

const castaway = (actor: string): string | null => (actor === HOST ? null : actor);

const claimNumbered = async (tx: Transaction, gameId: string, eventNumber: number | null): Promise<Claim | null> =>
  eventNumber === null ? null : tx.claim.findFirst({ where: { gameId, eventNumber } });

export const enterClaim: Clerk = async (tx, gameId, event) => {
  const { turn } = event;
  if (Claimed.is(event)) {
    const { id, actor, fact, to, via } = event;
    await tx.claim.create({
      data: {
        ...{ gameId, eventNumber: id, turn, fact, namedTeller: via, secret: to !== null },
        speakerActor: castaway(actor),
        subjectActor: "who" in fact ? castaway(fact.who) : null,
      },
    });
    if (to)
      await tx.listener.createMany({ data: to.map((listener) => ({ gameId, claimNumber: id, actor: listener })) });
  } else if (Judged.is(event)) {
    const { claim, verdict, truthful, deceit } = event;
    // A game from before this table can hold claims that have no row.
    const sourceNumber = (await claimNumbered(tx, gameId, event.source))?.eventNumber;
    await tx.claim.updateMany({
      where: { gameId, eventNumber: claim },
      data: { verdict, truthful, deceit, sourceNumber },
    });
  } else if (LieExposed.is(event))
    await tx.claim.updateMany({ where: { gameId, eventNumber: event.claim }, data: { exposedTurn: turn } });
  else if (HostChecked.is(event) && event.claim !== null) {
    const where = { gameId, eventNumber: event.claim };
    await tx.claim.updateMany({ where, data: { exposedTurn: turn, truthful: event.truthful } });
  }
};

const Ruling = z.object({
  verdict: Verdict.nullable(),
  truthful: z.boolean().nullable(),
  deceit: z.boolean(),
  exposedTurn: z.int().nullable(),
});
export type Ruling = z.infer<typeof Ruling>;

export interface Telling {
  turn: number;
  speaker: string;
  namedTeller: string | null;
  /** Left out while it is secret. */
  ruling?: Ruling;
}

export interface ClaimRow extends Telling {
  game: Origin;
  fact: Fact;
  /** Empty when it was said aloud. */
  listeners: string[];
  /** From the claim that it really came from, back to the first. Empty while that is secret. */
  sources: Telling[];
}

function tellingOf(claim: Claim, { open }: Origin): Telling {
  const { turn, speakerActor, namedTeller, exposedTurn } = claim;
  const ruling = open || exposedTurn !== null ? Ruling.parse(claim) : undefined;
  return { turn, speaker: speakerActor ?? HOST, namedTeller, ruling };
}

async function sourcesOf(database: Database, claim: Claim): Promise<Claim[]> {
  const source = await claimNumbered(database, claim.gameId, claim.sourceNumber);
  return source ? [source, ...(await sourcesOf(database, source))] : [];
}

/** A teller counts only where they are named: who really told it can be a secret. */
async function involving(database: Database, { games }: Scope, person: string): Promise<Prisma.ClaimWhereInput> {
  const parts = await database.character.groupBy({ by: ["actor"], where: { game: games, person } });
  const named = parts.map(({ actor }) => ({ namedTeller: actor, game: { characters: { some: { actor, person } } } }));
  return { OR: [{ speaker: { person } }, { subject: { person } }, ...named] };
}

export async function listClaims(database: Database, scope: Scope, window: Window): Promise<Page<ClaimRow>> {
  const { userId, person } = scope;
  const ownBusiness = [{ speaker: { userId } }, { listeners: { some: { character: { userId } } } }];
  const where: Prisma.ClaimWhereInput = {
    game: scope.games,
    OR: [{ secret: false }, { exposedTurn: { not: null } }, { game: OPEN }, ...ownBusiness],
    AND: person ? await involving(database, scope, person) : [],
  };
  const include = { ...WITH_ORIGIN, listeners: { orderBy: { actor: "asc" } } } as const;
  const found = await database.claim.findMany({ where, ...window, orderBy: NEWEST, include });
  const rows = found.map(async (claim) => {
    const game = originOf(claim.game, scope);
    const sources = game.open ? await sourcesOf(database, claim) : [];
    return {
      ...tellingOf(claim, game),
      game,
      fact: Fact.parse(claim.fact),
      listeners: claim.listeners.map(({ actor }) => actor),
      sources: sources.map((source) => tellingOf(source, game)),
    };
  });
  return { rows: await Promise.all(rows), total: await database.claim.count({ where }) };
}

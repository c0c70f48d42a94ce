import { maxBy } from "es-toolkit";
import { z } from "zod";
import type { Prisma } from "../../generated/prisma/client.js";
import { Deed, OpinionsChanged, StandingChanged } from "../../mechanics/reputation/slice.js";
import type { Database } from "../database.js";
import { OPEN } from "../secrecy.js";
import { type Accusation, accusationsAgainst } from "./accusations.js";
import { latestNameOf } from "./people.js";
import {
  type Clerk,
  NEWEST,
  type Origin,
  originOf,
  type Page,
  type Scope,
  spansGames,
  WITH_ORIGIN,
  type Window,
} from "./scope.js";

export const enterReputation: Clerk = async (tx, gameId, event) => {
  if (!StandingChanged.is(event) && !OpinionsChanged.is(event)) return;
  const { id, turn, actor, deed, others, via, earlier = false, causes } = event;
  const reason = { gameId, eventNumber: id, turn, actor, deed, others, earlier, causeNumber: causes[0] };
  if (StandingChanged.is(event)) {
    const { change } = event;
    await tx.reputation.create({ data: { ...reason, change, secret: false } });
    const data = { standing: { increment: change }, earned: { increment: earlier ? 0 : change } };
    await tx.character.updateMany({ where: { gameId, actor }, data });
  } else {
    const data = Object.entries(event.changes).map(([holderActor, change]) => ({
      ...reason,
      via,
      holderActor,
      change,
    }));
    await tx.opinion.createMany({ data });
  }
};

const Stored = Deed.extend({ turn: z.int(), change: z.int(), secret: z.boolean().default(false) });
export type Reason = z.infer<typeof Stored> & { game: Origin };

/** A person's standing, or their opinion of someone, with the weightiest reason for it. */
export interface Regard {
  name: string;
  score: number;
  reason: Reason | undefined;
}

export interface Standing extends Regard {
  /** Left out while opinions are secret, or if nobody has one. */
  meanOpinion: number | undefined;
  accusations: Accusation[];
}

type Found = { game: Parameters<typeof originOf>[0]; change: number };
const reasonOf = (row: Found, scope: Scope): Reason => ({ ...Stored.parse(row), game: originOf(row.game, scope) });

/** Across games, what one game brought from another would count twice. */
const within = (scope: Scope) => ({ game: scope.games, ...(spansGames(scope) && { earlier: false }) });

async function weightiest(scope: Scope, first: (change: "asc" | "desc") => Promise<Found | null>) {
  const extremes = [await first("asc"), await first("desc")].filter((row) => row !== null);
  const row = maxBy(extremes, ({ change }) => Math.abs(change));
  return row && reasonOf(row, scope);
}

/** Over all who were cast away with the person. One with no opinion counts as 0. */
async function meanOpinionOf(database: Database, scope: Scope, person: string): Promise<number | undefined> {
  const game = { ...scope.games, ...OPEN, characters: { some: { person } } };
  const where = { ...within(scope), game, subject: { person } };
  const sum = (await database.opinion.aggregate({ where, _sum: { change: true } }))._sum.change;
  if (sum === null) return undefined;
  return sum / (await database.character.groupBy({ by: ["person"], where: { game, person: { not: person } } })).length;
}

/** Best first. */
export async function listStandings(database: Database, scope: Scope, window: Window): Promise<Page<Standing>> {
  const where = { game: scope.games, person: scope.person };
  const column = spansGames(scope) ? "earned" : "standing";
  const best: Prisma.CharacterSumOrderByAggregateInput = { [column]: "desc" };
  const groups = await database.character.groupBy({
    by: ["person"],
    where,
    _sum: { standing: true, earned: true },
    orderBy: [{ _sum: best }, { person: "asc" }],
    skip: window.skip,
    take: window.take,
  });
  const rows = groups.map(async ({ person, _sum }) => ({
    name: await latestNameOf(database, scope, person),
    score: _sum[column] ?? 0,
    meanOpinion: await meanOpinionOf(database, scope, person),
    accusations: await accusationsAgainst(database, scope, person),
    reason: await weightiest(scope, (change) =>
      database.reputation.findFirst({
        where: { ...within(scope), secret: false, character: { person } },
        orderBy: [{ change }, ...NEWEST],
        include: WITH_ORIGIN,
      }),
    ),
  }));
  return { rows: await Promise.all(rows), total: (await database.character.groupBy({ by: ["person"], where })).length };
}

/** The changes to the standing of the scope's person. */
export async function listDeeds(database: Database, scope: Scope, window: Window): Promise<Page<Reason>> {
  const where = { ...within(scope), character: { person: scope.person }, OR: [{ secret: false }, { game: OPEN }] };
  const found = await database.reputation.findMany({ where, ...window, orderBy: NEWEST, include: WITH_ORIGIN });
  return { rows: found.map((row) => reasonOf(row, scope)), total: await database.reputation.count({ where }) };
}

/** In a sealed game, a player sees only their own opinion. */
const opinionsShown = (scope: Scope): Prisma.OpinionWhereInput => ({
  ...within(scope),
  subject: { person: scope.person },
  OR: [{ game: OPEN }, { holder: { userId: scope.userId } }],
});

/** The changes in what the others think of the scope's person. */
export async function listOpinionChanges(
  database: Database,
  scope: Scope,
  window: Window,
): Promise<Page<Reason & { holder: string }>> {
  const where = opinionsShown(scope);
  const orderBy = [...NEWEST, { holderActor: "asc" } as const];
  const found = await database.opinion.findMany({ where, ...window, orderBy, include: WITH_ORIGIN });
  const rows = found.map((row) => ({ ...reasonOf(row, scope), holder: row.holderActor }));
  return { rows, total: await database.opinion.count({ where }) };
}

/** What each other castaway thinks of the scope's person. */
export async function listOpinions(database: Database, scope: Scope, window: Window): Promise<Page<Regard>> {
  const shown = opinionsShown(scope);
  const holders = { game: scope.games, opinions: { some: shown } };
  const groups = await database.character.groupBy({
    by: ["person"],
    where: holders,
    orderBy: { person: "asc" },
    skip: window.skip,
    take: window.take,
  });
  const rows = groups.map(async ({ person }) => {
    const where = { ...shown, holder: { person } };
    return {
      name: await latestNameOf(database, scope, person),
      score: (await database.opinion.aggregate({ where, _sum: { change: true } }))._sum.change ?? 0,
      reason: await weightiest(scope, (change) =>
        database.opinion.findFirst({ where, orderBy: [{ change }, ...NEWEST], include: WITH_ORIGIN }),
      ),
    };
  });
  const total = (await database.character.groupBy({ by: ["person"], where: holders })).length;
  return { rows: await Promise.all(rows), total };
}

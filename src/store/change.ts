import { chunk } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import { ACTIVE, type GameState } from "../engine/state.js";
import type { Input } from "../engine/steps.js";
import { type Character, type Game, type HostAct, type Player, Prisma } from "../generated/prisma/client.js";
import { asJson, type Transaction } from "./database.js";
import { columnList, sql } from "./direct.js";
import { enterInLedger } from "./ledger/index.js";
import { personOf } from "./ledger/people.js";
import type { Season } from "./seasons.js";
import { saveWorld } from "./worlds.js";

export type GamePatch = Partial<
  Pick<
    Game,
    | "status"
    | "pauseKind"
    | "pauseReason"
    | "sealed"
    | "sealedStart"
    | "secretsShown"
    | "lateBackstage"
    | "paceSeconds"
    | "deadlineSeconds"
    | "turnOpenedAt"
    | "nextTurnAt"
    | "silentTurns"
    | "hostBudget"
  >
>;

export interface Played {
  /** Turn 0 has no input but the seed and the world. */
  input: Input | { step: "create" };
  state: GameState;
  events: GameEvent[];
}

/** All that one transaction writes. */
export interface Change {
  played?: Played[];
  posts?: object[];
  patch?: GamePatch;
  /** The game's copy of its world, with other words in it. The rules and the cast's names must stay as they were. */
  world?: object;
  /** The member who uploaded `world`. */
  uploaderId?: string;
  /** Holds back the posts that were waiting before this change, or lets them go. */
  hold?: boolean;
  newCharacters?: (Pick<Character, "actor" | "name" | "model" | "userId"> &
    Partial<Pick<Character, "person" | "muted">>)[];
  characters?: (Pick<Character, "actor"> & Partial<Pick<Character, "model" | "userId" | "missedTurns" | "muted">>)[];
  player?: Pick<Player, "userId" | "actor"> & Partial<Pick<Player, "ranked" | "remind" | "kicked">>;
  season?: Season;
  /** Logged with the last step, which holds this host's words. */
  hostAct?: Pick<HostAct, "userId" | "deed">;
}

export function ended(outcome: string): Prisma.GameUpdateManyMutationInput {
  return { status: "ended", outcome, liveChannel: null, pauseKind: null, pauseReason: null };
}

/** Seven values each stay far inside both databases' limits, and few sizes of statement have to be prepared. */
const ROWS_AT_ONCE = 50;

/** JSON goes as text: given an object, Prisma's client walks all of it several times. */
async function insert<Table extends "Post" | "Step" | "Event">(
  tx: Transaction,
  table: Table,
  rows: Extract<Prisma.TypeMap["model"][Table]["operations"]["createMany"]["args"]["data"], unknown[]>,
): Promise<void> {
  for (const batch of chunk<object>(rows, ROWS_AT_ONCE)) {
    const values = batch.map((row) => sql`(${Prisma.join(Object.values(row))})`);
    await tx.$executeRaw`INSERT INTO ${columnList([table])} (${columnList(Object.keys(batch[0] ?? {}))}) VALUES ${Prisma.join(values)}`;
  }
}

export async function write(
  tx: Transaction,
  { id: gameId, version }: Pick<Game, "id" | "version">,
  change: Change,
): Promise<void> {
  const { played = [], posts = [], newCharacters = [], characters = [] } = change;
  const state = played.at(-1)?.state;
  const moved = state ? sql`, "state" = ${JSON.stringify(state)}, "turn" = ${state.turn}` : sql``;
  const count = await tx.$executeRaw`UPDATE "Game" SET "version" = ${version + played.length} ${moved}
    WHERE "id" = ${gameId} AND "version" = ${version}`;
  if (count !== 1) throw new Error(`Game ${gameId} has moved on from version ${version}; nothing was written.`);

  const data = { ...change.patch, ...(state?.result && ended(state.result.outcome)) };
  if (Object.keys(data).length > 0) await tx.game.updateMany({ where: { id: gameId }, data });
  if (change.world) await saveWorld(tx, gameId, change.world, change.uploaderId);
  if (newCharacters.length > 0) {
    const { worldId } = await tx.game.findUniqueOrThrow({ where: { id: gameId }, select: { worldId: true } });
    await tx.character.createMany({
      data: newCharacters.map((character) => ({ gameId, person: personOf(worldId, character), ...character })),
    });
  }
  if (change.season) {
    const season = { number: change.season.number, waiting: asJson(change.season.waiting) };
    await tx.season.upsert({ where: { gameId }, create: { gameId, ...season }, update: season });
  }
  for (const { actor, ...data } of characters) await tx.character.updateMany({ where: { gameId, actor }, data });
  if (change.player) {
    const { userId, actor, ...flags } = change.player;
    await tx.player.upsert({
      where: { gameId_userId: { gameId, userId } },
      create: { gameId, userId, actor, ...flags },
      update: flags,
    });
  }
  // Whatever moves the game on lets held posts go first, so that the story keeps its order.
  const held =
    change.hold ?? (state?.result || played.some(({ input }) => input.step === "propose") ? false : undefined);
  if (held !== undefined) await tx.$executeRaw`UPDATE "Post" SET "held" = ${held} WHERE "gameId" = ${gameId}`;
  await insert(
    tx,
    "Post",
    posts.map((post) => ({ gameId, content: JSON.stringify(post) })),
  );
  if (!state) return;

  await insert(
    tx,
    "Step",
    played.map(({ input }, index) => ({ gameId, version: version + index + 1, input: JSON.stringify(input) })),
  );
  if (change.hostAct)
    await tx.hostAct.create({ data: { gameId, turn: state.turn, step: version + played.length, ...change.hostAct } });
  await insert(
    tx,
    "Event",
    played.flatMap(({ input, events }) =>
      events.map((event) => ({
        gameId,
        number: event.id,
        turn: event.turn,
        step: input.step,
        type: event.type,
        actor: event.actor ?? null,
        data: JSON.stringify(event),
      })),
    ),
  );
  for (const event of played.flatMap(({ events }) => events)) await enterInLedger(tx, gameId, event);
  for (const [actor, status] of Object.entries(state.status).filter(
    ([, status]) => state.result || status !== ACTIVE,
  )) {
    await tx.character.updateMany({ where: { gameId, actor }, data: { status, score: state.result?.scores[actor] } });
  }
}

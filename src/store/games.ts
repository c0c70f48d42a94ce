import { GameEvent } from "../engine/events.js";
import { ACTIVE, type GameState } from "../engine/state.js";
import type { Input } from "../engine/steps.js";
import type { Character, Game, Player, Prisma } from "../generated/prisma/client.js";
import { Spoke, Whispered } from "../mechanics/talk.js";
import { asJson, type Database, type Transaction } from "./database.js";
import { enterInLedger } from "./ledger.js";

export type { PauseKind, Platform } from "../generated/prisma/client.js";
export type CharacterRecord = Character;
export type GameRecord = Game & { characters: Character[]; players: Player[] };

export type NewGame = Pick<
  Game,
  | "id"
  | "platform"
  | "serverId"
  | "channelId"
  | "hostId"
  | "seed"
  | "rulesVersion"
  | "paceSeconds"
  | "deadlineSeconds"
  | "turnOpenedAt"
  | "nextTurnAt"
> & { world: object };

export type GamePatch = Partial<
  Pick<Game, "status" | "pauseKind" | "pauseReason" | "sealed" | "turnOpenedAt" | "nextTurnAt" | "silentTurns">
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
  newCharacters?: Pick<Character, "actor" | "name" | "model" | "userId">[];
  characters?: (Pick<Character, "actor"> & Partial<Pick<Character, "model" | "userId" | "missedTurns">>)[];
  player?: Pick<Player, "userId" | "actor">;
}

const WITH_CAST = { characters: true, players: true } as const;

function ended(outcome: string): Prisma.GameUpdateManyMutationInput {
  return { status: "ended", outcome, liveChannel: null, pauseKind: null, pauseReason: null };
}

export class GameStore {
  constructor(private readonly database: Database) {}

  /** Returns false, and writes nothing, if the channel has an unfinished game. */
  create({ world, ...game }: NewGame, change: Change): Promise<boolean> {
    return this.database.$transaction(async (tx) => {
      if (await tx.game.count({ where: { liveChannel: game.channelId } })) return false;
      await tx.game.create({
        data: {
          ...game,
          world: asJson(world),
          liveChannel: game.channelId,
          status: "running",
          state: {},
          version: 0,
          turn: 0,
        },
      });
      await write(tx, { id: game.id, version: 0 }, change);
      return true;
    });
  }

  commit(game: Pick<Game, "id" | "version">, change: Change): Promise<void> {
    return this.database.$transaction((tx) => write(tx, game, change));
  }

  /** Frees the channel of a game whose state cannot be read. Its rows stay as they are. */
  async abandon(id: string): Promise<void> {
    await this.database.game.updateMany({ where: { id, status: { not: "ended" } }, data: ended("stopped") });
  }

  byId(id: string): Promise<GameRecord> {
    return this.database.game.findUniqueOrThrow({ where: { id }, include: WITH_CAST });
  }

  /** The channel's unfinished game, or else its last. */
  async inChannel(channelId: string): Promise<GameRecord | null> {
    const { game } = this.database;
    return (
      (await game.findUnique({ where: { liveChannel: channelId }, include: WITH_CAST })) ??
      game.findFirst({ where: { channelId }, orderBy: { createdAt: "desc" }, include: WITH_CAST })
    );
  }

  /** Games with a turn due or posts waiting. */
  async needingWork(where: Partial<Pick<Game, "platform" | "channelId">>, now: Date): Promise<string[]> {
    const posting = await this.database.post.groupBy({ by: ["gameId"] });
    const due: Prisma.GameWhereInput = { status: "running", nextTurnAt: { lte: now } };
    const reachable: Prisma.GameWhereInput = { OR: [{ pauseKind: null }, { pauseKind: { not: "channel" } }] };
    const games = await this.database.game.findMany({
      where: { ...where, OR: [due, { id: { in: posting.map(({ gameId }) => gameId) }, ...reachable }] },
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }

  async events(gameId: string, fromTurn: number, steps?: Input["step"][]): Promise<GameEvent[]> {
    const rows = await this.database.event.findMany({
      where: { gameId, turn: { gte: fromTurn }, ...(steps && { step: { in: steps } }) },
      orderBy: { number: "asc" },
      select: { data: true },
    });
    return rows.map(({ data }) => GameEvent.parse(data));
  }

  /** The last that one character said or whispered, oldest first. */
  async linesOf(gameId: string, actor: string, limit: number): Promise<GameEvent[]> {
    const rows = await this.database.event.findMany({
      where: { gameId, actor, type: { in: [Spoke.type, Whispered.type] } },
      orderBy: { number: "asc" },
      take: -limit,
      select: { data: true },
    });
    return rows.map(({ data }) => GameEvent.parse(data));
  }

  /** One conditional update, so that parallel calls cannot pass the limit together. */
  async reserveCall(id: string, limit: number): Promise<boolean> {
    const { count } = await this.database.game.updateMany({
      where: { id, modelCalls: { lt: limit }, status: { not: "ended" } },
      data: { modelCalls: { increment: 1 } },
    });
    return count === 1;
  }

  async recordUsage(
    id: string,
    usage: { inputTokens: number; outputTokens: number; microDollars: number | null },
  ): Promise<void> {
    await this.database.game.updateMany({
      where: { id },
      data: {
        inputTokens: { increment: usage.inputTokens },
        outputTokens: { increment: usage.outputTokens },
        microDollars: { increment: usage.microDollars ?? 0 },
        unpricedCalls: { increment: usage.microDollars === null ? 1 : 0 },
      },
    });
  }
}

async function write(
  tx: Transaction,
  { id: gameId, version }: Pick<Game, "id" | "version">,
  change: Change,
): Promise<void> {
  const { played = [], posts = [], newCharacters = [], characters = [] } = change;
  const state = played.at(-1)?.state;
  const { count } = await tx.game.updateMany({
    where: { id: gameId, version },
    data: {
      ...change.patch,
      version: version + played.length,
      ...(state && { state: asJson(state), turn: state.turn }),
      ...(state?.result && ended(state.result.outcome)),
    },
  });
  if (count !== 1) throw new Error(`Game ${gameId} has moved on from version ${version}; nothing was written.`);

  if (newCharacters.length > 0)
    await tx.character.createMany({ data: newCharacters.map((character) => ({ gameId, ...character })) });
  for (const { actor, ...data } of characters) await tx.character.updateMany({ where: { gameId, actor }, data });
  if (change.player) {
    const { userId, actor } = change.player;
    await tx.player.upsert({
      where: { gameId_userId: { gameId, userId } },
      create: { gameId, userId, actor },
      update: {},
    });
  }
  if (posts.length > 0) await tx.post.createMany({ data: posts.map((post) => ({ gameId, content: asJson(post) })) });
  if (!state) return;

  await tx.step.createMany({
    data: played.map(({ input }, index) => ({ gameId, version: version + index + 1, input: asJson(input) })),
  });
  await tx.event.createMany({
    data: played.flatMap(({ input, events }) =>
      events.map((event) => ({
        gameId,
        number: event.id,
        turn: event.turn,
        step: input.step,
        type: event.type,
        actor: event.actor,
        data: asJson(event),
      })),
    ),
  });
  for (const event of played.flatMap(({ events }) => events)) await enterInLedger(tx, gameId, event);
  for (const [actor, status] of Object.entries(state.status).filter(
    ([, status]) => state.result || status !== ACTIVE,
  )) {
    await tx.character.updateMany({ where: { gameId, actor }, data: { status, score: state.result?.scores[actor] } });
  }
}

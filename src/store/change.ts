import type { GameEvent } from "../engine/events.js";
import { ACTIVE, type GameState } from "../engine/state.js";
import type { Input } from "../engine/steps.js";
import type { Character, Game, HostAct, Player, Prisma } from "../generated/prisma/client.js";
import { asJson, type Transaction } from "./database.js";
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
  /** Holds back the posts that were waiting before this change, or lets them go. */
  hold?: boolean;
  newCharacters?: Pick<Character, "actor" | "name" | "model" | "userId">[];
  characters?: (Pick<Character, "actor"> & Partial<Pick<Character, "model" | "userId" | "missedTurns" | "muted">>)[];
  player?: Pick<Player, "userId" | "actor"> & Partial<Pick<Player, "ranked" | "remind" | "kicked">>;
  season?: Season;
  /** Logged with the last step, which holds this host's words. */
  hostAct?: Pick<HostAct, "userId" | "deed">;
}

export function ended(outcome: string): Prisma.GameUpdateManyMutationInput {
  return { status: "ended", outcome, liveChannel: null, pauseKind: null, pauseReason: null };
}

export async function write(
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

  if (change.world) await saveWorld(tx, gameId, change.world);
  if (newCharacters.length > 0) {
    const { worldId } = await tx.game.findUniqueOrThrow({ where: { id: gameId }, select: { worldId: true } });
    await tx.character.createMany({
      data: newCharacters.map((character) => ({ gameId, ...character, person: personOf(worldId, character) })),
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
  if (held !== undefined) await tx.post.updateMany({ where: { gameId }, data: { held } });
  if (posts.length > 0) await tx.post.createMany({ data: posts.map((post) => ({ gameId, content: asJson(post) })) });
  if (!state) return;

  await tx.step.createMany({
    data: played.map(({ input }, index) => ({ gameId, version: version + index + 1, input: asJson(input) })),
  });
  if (change.hostAct)
    await tx.hostAct.create({ data: { gameId, turn: state.turn, step: version + played.length, ...change.hostAct } });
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

import { sameWord } from "../../common/text.js";
import type { Character, Prisma } from "../../generated/prisma/client.js";
import type { Database } from "../database.js";
import { NEWEST_GAME, type Scope, shortId, spansGames } from "./scope.js";

/** A cast member is the same by world and name, whoever plays them, and a player's own castaway by user. */
export function personOf(
  worldId: string,
  { actor, model, userId }: Pick<Character, "actor" | "model" | "userId">,
): string {
  return model ? `cast:${worldId}:${actor}` : `user:${userId}`;
}

export interface Person {
  person: string;
  /** Such as "Zed", or "Zed of game 3f9a1c" if someone else has been called Zed too. */
  name: string;
}

const WITH_GAME = /^(.+) of game (\w+)$/i;

const namesUsed = (database: Database, { games }: Scope) =>
  database.character.groupBy({ by: ["name", "person"], where: { game: games }, orderBy: { name: "asc" } });

async function identify(database: Database, scope: Scope, { person, name, gameId }: Character): Promise<Person> {
  const used = spansGames(scope) ? await namesUsed(database, scope) : [];
  const shared = used.some((other) => other.person !== person && sameWord(other.name, name));
  return { person, name: shared ? `${name} of game ${shortId(gameId)}` : name };
}

export async function latestNameOf(database: Database, scope: Scope, person: string): Promise<string> {
  const where = { game: scope.games, person };
  const latest = await database.character.findFirstOrThrow({ where, orderBy: [...NEWEST_GAME, { actor: "asc" }] });
  return (await identify(database, scope, latest)).name;
}

/** Every name that has been used in these games. */
export async function listNames(database: Database, { games }: Scope): Promise<string[]> {
  const groups = await database.character.groupBy({ by: ["name"], where: { game: games }, orderBy: { name: "asc" } });
  return groups.map(({ name }) => name);
}

/** The latest match in a channel, or else anywhere in these games. */
async function nearest(database: Database, scope: Scope, channelId: string, where: Prisma.CharacterWhereInput) {
  const latest = (game: object) =>
    database.character.findFirst({
      where: { AND: [where, { game: { ...scope.games, ...game } }] },
      orderBy: [...NEWEST_GAME, { actor: "asc" }],
    });
  const found = (await latest({ channelId })) ?? (await latest({}));
  return found ? identify(database, scope, found) : undefined;
}

/** Whoever last went by a name, which can be given as the lists give it. */
export async function lastCalled(
  database: Database,
  scope: Scope,
  asked: string,
  channelId: string,
): Promise<Person | undefined> {
  const names = await listNames(database, scope);
  const like = (name: string) => ({ in: names.filter((known) => sameWord(known, name)) });
  const [, name = asked, game = ""] = WITH_GAME.exec(asked.trim()) ?? [];
  return nearest(database, scope, channelId, {
    OR: [{ name: like(asked) }, { name: like(name), gameId: { startsWith: game.toLowerCase() } }],
  });
}

/** The character that the reader last played, even if they have since handed it back. */
export async function lastPlayed(database: Database, scope: Scope, channelId: string): Promise<Person | undefined> {
  const { userId, games } = scope;
  const parts = await database.player.groupBy({ by: ["actor"], where: { game: games, userId } });
  const played = parts.map(({ actor }) => ({ actor, game: { players: { some: { userId, actor } } } }));
  return played.length > 0 ? nearest(database, scope, channelId, { OR: played }) : undefined;
}

import type { Character } from "../../generated/prisma/client.js";
import type { Database } from "../database.js";
import { NEWEST_GAME, type Scope } from "./scope.js";

/** A cast member is the same by world and name, whoever plays them, and a player's own castaway by user. */
export function personOf(
  worldId: string,
  { actor, model, userId }: Pick<Character, "actor" | "model" | "userId">,
): string {
  return model ? `cast:${worldId}:${actor}` : `user:${userId}`;
}

export async function latestNameOf(database: Database, { games }: Scope, person: string): Promise<string> {
  return (await database.character.findFirstOrThrow({ where: { game: games, person }, orderBy: [...NEWEST_GAME] }))
    .name;
}

/** Every name that has been used in these games. */
export async function listNames(database: Database, { games }: Scope): Promise<string[]> {
  const groups = await database.character.groupBy({ by: ["name"], where: { game: games }, orderBy: { name: "asc" } });
  return groups.map(({ name }) => name);
}

/** Whoever last went by a name in a channel, or else anywhere in these games. */
export async function lastCalled(
  database: Database,
  { games }: Scope,
  name: string,
  channelId: string,
): Promise<string> {
  const latest = (game: object) => ({ where: { game: { ...games, ...game }, name }, orderBy: [...NEWEST_GAME] });
  const here = await database.character.findFirst(latest({ channelId }));
  return (here ?? (await database.character.findFirstOrThrow(latest({})))).person;
}

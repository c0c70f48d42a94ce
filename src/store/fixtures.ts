import type { FixtureKind } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

/** The ids of a game's board and threads. */
export class FixtureStore {
  constructor(private readonly database: Database) {}

  async idOf(gameId: string, kind: FixtureKind): Promise<string | undefined> {
    return (await this.database.fixture.findUnique({ where: { gameId_kind: { gameId, kind } } }))?.externalId;
  }

  async save(gameId: string, kind: FixtureKind, externalId: string): Promise<void> {
    await this.database.fixture.upsert({
      where: { gameId_kind: { gameId, kind } },
      create: { gameId, kind, externalId },
      update: { externalId },
    });
  }
}

import { z } from "zod";
import type { FixtureKind } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { sql } from "./direct.js";

const Row = z.object({ externalId: z.string() });

/** The ids of a game's board and threads. */
export class FixtureStore {
  constructor(private readonly database: Database) {}

  async idOf(gameId: string, kind: FixtureKind): Promise<string | undefined> {
    const query = sql`SELECT "externalId" FROM "Fixture" WHERE "gameId" = ${gameId} AND "kind" = ${kind}`;
    return (await this.database.direct.rows(Row, query))[0]?.externalId;
  }

  async save(gameId: string, kind: FixtureKind, externalId: string): Promise<void> {
    await this.database.fixture.upsert({
      where: { gameId_kind: { gameId, kind } },
      create: { gameId, kind, externalId },
      update: { externalId },
    });
  }
}

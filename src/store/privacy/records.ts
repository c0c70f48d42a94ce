import { isEqual, once, pickBy, uniq } from "es-toolkit";
import type { Game } from "../../generated/prisma/client.js";
import { dayOf } from "../calls.js";
import type { Database } from "../database.js";
import { saveWorld } from "../worlds.js";
import { numbered, type Row, readTables, select, type Table, update } from "./tables.js";

export type { Row };

/** Stands where a member's id was, in a row that others still need. */
export const NOBODY = "erased";

/** What becomes of a member's row that others still need. A row of any other table is deleted. */
const KEPT: Record<string, string> = {
  Character: `"userId" = NULL`,
  HostAct: `"userId" = '${NOBODY}'`,
  // It still counts towards the game's rate of questions.
  Interview: `"userId" = '${NOBODY}', "question" = '', "answer" = ''`,
  Schedule: `"userId" = '${NOBODY}'`,
  WorldCopy: `"userId" = NULL`,
};

/** The tables that can hold a name or free text of someone other than the row's own member. */
const TEXT_TABLES = [
  ...["Game", "Character", "Player", "Season", "Step", "Event", "Decision"],
  ...["Post", "Alliance", "HostAct", "Interview"],
] as const;
export type GameRows = Record<(typeof TEXT_TABLES)[number], Row[]>;

/** One member in one server, or in one of its games. */
export interface Subject {
  serverId: string;
  userId: string;
  gameId?: string;
}

export type GameEntry = Pick<
  Game,
  "id" | "channelId" | "worldId" | "hostId" | "status" | "turn" | "outcome" | "forkOf"
> & {
  /** It is not the first of its season. */
  follows: boolean;
  /** The member who uploaded its world. */
  uploaderId: string | null;
};

function rowsOf({ server, game }: Table, { serverId, userId, gameId }: Subject): [string, ...string[]] {
  if (gameId) return game ? [`"userId" = ? AND ${game} = ?`, userId, gameId] : ["FALSE"];
  return [`"userId" = ? AND ${server} = ?`, userId, serverId];
}

/** Finds, rewrites and deletes all that is stored about a member or a server. */
export class PersonalDataStore {
  readonly tables = once(() => readTables(this.database));

  constructor(private readonly database: Database) {}

  async #table(name: string): Promise<Table> {
    const table = (await this.tables()).find((found) => found.name === name);
    if (!table) throw new Error(`There is no table ${name}.`);
    return table;
  }

  async #personal(): Promise<Table[]> {
    return (await this.tables()).filter(({ columns }) => columns.includes("userId"));
  }

  /** Oldest first. */
  async games(serverId: string): Promise<GameEntry[]> {
    const games = await this.database.game.findMany({
      where: { serverId },
      orderBy: { createdAt: "asc" },
      select: {
        ...{ id: true, channelId: true, worldId: true, hostId: true, status: true, turn: true, outcome: true },
        forkOf: true,
        season: { select: { number: true } },
        worldCopy: { select: { userId: true } },
      },
    });
    return games.map(({ season, worldCopy, ...game }) => ({
      ...game,
      follows: (season?.number ?? 1) > 1,
      uploaderId: worldCopy?.userId ?? null,
    }));
  }

  /** The rows that have the member's id, by table. */
  async of(subject: Subject): Promise<Record<string, Row[]>> {
    const found: Record<string, Row[]> = {};
    for (const table of await this.#personal()) {
      // A copy of a world is some 100 KB for each game, and most of it is not theirs.
      const columns = table.name === "WorldCopy" ? ["gameId", "userId"] : table.columns;
      const rows = await select(this.database, { ...table, columns }, ...rowsOf(table, subject));
      if (rows.length > 0) found[table.name] = rows;
    }
    return found;
  }

  /** Whether a game's season carries anything that names this person. It reads damaged JSON too. */
  async carries(gameId: string, person: string): Promise<boolean> {
    const found = await this.database.$queryRaw<{ waiting: string }[]>`
      SELECT CAST("waiting" AS TEXT) AS "waiting" FROM "Season" WHERE "gameId" = ${gameId}`;
    return found.some(({ waiting }) => waiting.includes(JSON.stringify(person)));
  }

  /** The game's row has its copy of the world in it. */
  async ofGame(gameId: string): Promise<GameRows> {
    const found: Partial<GameRows> = {};
    for (const name of TEXT_TABLES) {
      const table = await this.#table(name);
      found[name] = await select(this.database, table, `${table.game} = ?`, gameId);
    }
    const [copy] = await select(this.database, await this.#table("WorldCopy"), `"gameId" = ?`, gameId);
    return { ...found, Game: found.Game?.map((game) => ({ ...game, world: copy?.world })) } as GameRows;
  }

  memoriesOf(gameId: string): Promise<{ actor: string; kind: string; turn: number; text: string }[]> {
    const select = { actor: true, kind: true, turn: true, text: true };
    return this.database.memory.findMany({ where: { gameId }, orderBy: { id: "asc" }, select });
  }

  /** Writes what differs between two readings of a game, row for row. Resolves to whether anything did. */
  async rewrite(gameId: string, before: GameRows, after: GameRows, forget: boolean): Promise<boolean> {
    const tables = await Promise.all(TEXT_TABLES.map(async (name) => ({ name, table: await this.#table(name) })));
    const changes = tables.flatMap(({ name, table }) =>
      before[name].flatMap((row, at) => {
        const patch = pickBy(after[name][at] ?? {}, (value, column) => !isEqual(value, row[column]));
        return Object.keys(patch).length > 0 ? { table, row, patch } : [];
      }),
    );
    return this.database.$transaction(async (tx) => {
      for (const { table, row, patch } of changes) {
        const { world, ...columns } = patch;
        if (world) await saveWorld(tx, gameId, world);
        if (Object.keys(columns).length > 0) await update(tx, table, row, columns);
      }
      const forgotten = forget ? (await tx.memory.deleteMany({ where: { gameId } })).count : 0;
      return changes.length + forgotten > 0;
    });
  }

  /** Takes the member's id out of every table, except that they stay a player or insider of an unfinished game until it ends. */
  async eraseMember(subject: Subject): Promise<{ rows: number; unfinished: number }> {
    const { serverId, userId, gameId } = subject;
    const tables = await this.#personal();
    return this.database.$transaction(async (tx) => {
      const games = { serverId, id: gameId };
      const live = { where: { userId, game: { ...games, status: { not: "ended" as const } } } };
      const [playing, knowing] = [await tx.player.findMany(live), await tx.insider.findMany(live)];
      const waiting = uniq([...playing, ...knowing].map((row) => row.gameId));
      let rows = (await tx.game.updateMany({ where: { ...games, hostId: userId }, data: { hostId: NOBODY } })).count;
      for (const table of tables) {
        const [where, ...values] = rowsOf(table, subject);
        const kept = KEPT[table.name];
        const action = kept ? `UPDATE "${table.name}" SET ${kept}` : `DELETE FROM "${table.name}"`;
        rows += await tx.$executeRawUnsafe(numbered(`${action} WHERE ${where}`), ...values);
      }
      await tx.player.createMany({ data: playing });
      await tx.insider.createMany({ data: knowing });
      await tx.pendingErasure.createMany({ data: waiting.map((id) => ({ serverId, userId, gameId: id })) });
      return { rows, unfinished: waiting.length };
    });
  }

  /** Erasures that waited for a game which has now ended. */
  async pending(): Promise<Required<Subject>[]> {
    const all = await this.database.pendingErasure.findMany();
    const where = { id: { in: all.map(({ gameId }) => gameId) }, status: "ended" } as const;
    const ended = await this.database.game.findMany({ where, select: { id: true } });
    return all.filter(({ gameId }) => ended.some(({ id }) => id === gameId));
  }

  /** Today's spend stays until tomorrow, or erasing would lift the server's daily cap. */
  async eraseServer(serverId: string, now: Date): Promise<void> {
    const tables = (await this.tables()).filter(
      ({ name, columns }) => columns.includes("serverId") && !["DailySpend", "Installation"].includes(name),
    );
    await this.database.$transaction(
      async (tx) => {
        await tx.call.deleteMany({ where: { game: { serverId } } });
        await tx.dailySpend.deleteMany({ where: { serverId, day: { lt: dayOf(now) } } });
        for (const { name } of tables)
          await tx.$executeRawUnsafe(`DELETE FROM "${name}" WHERE "serverId" = $1`, serverId);
      },
      { timeout: 600_000 },
    );
  }

  /** Drops the past spend of servers that have no games. Resolves to whether there was any. */
  async dropOldSpend(now: Date): Promise<boolean> {
    const dropped = await this.database.$executeRaw`DELETE FROM "DailySpend"
      WHERE "day" < ${dayOf(now)} AND "serverId" <> ''
        AND NOT EXISTS (SELECT 1 FROM "Game" WHERE "Game"."serverId" = "DailySpend"."serverId")`;
    return dropped > 0;
  }
}

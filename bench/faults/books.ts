import { z } from "zod";
import { type Database, openDatabase } from "../../src/store/database.js";
import type { Source } from "../../src/store/source.js";
import { Post } from "../../src/story/post.js";

// Triggers write these in the bot's own transactions, so they owe nothing to the code that delivers or asks.
const TABLES = [
  `CREATE TABLE bench_posts ("id" INTEGER PRIMARY KEY, "gameId" TEXT, "content" TEXT)`,
  `CREATE TABLE bench_repaid ("what" TEXT)`,
];
const NOTE_POST = `INSERT INTO bench_posts VALUES (NEW."id", NEW."gameId", CAST(NEW."content" AS TEXT));`;
const NOTE_CALL = `INSERT INTO bench_repaid SELECT "actor" || '''s ' || "phase" || ' on turn ' || "turn" || ' of ' || "gameId"
  FROM "Decision" WHERE "gameId" = NEW."gameId" AND "turn" = NEW."turn" AND "actor" = NEW."actor" AND "phase" = CASE
    WHEN NEW."purpose" = 'floor' THEN (SELECT 'floor ' || ("state" ->> 'lines') FROM "Game" WHERE "id" = NEW."gameId")
    ELSE NEW."purpose" END;`;

function trigger({ postgres }: Database, table: string, body: string): string[] {
  const head = `CREATE TRIGGER bench_${table} AFTER INSERT ON "${table}" FOR EACH ROW`;
  if (!postgres) return [`${head} BEGIN ${body} END`];
  return [
    `CREATE FUNCTION bench_${table}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body} RETURN NULL; END $$`,
    `${head} EXECUTE FUNCTION bench_${table}()`,
  ];
}

const Queued = z.array(z.object({ gameId: z.string(), content: z.string() }));
const Repaid = z.array(z.object({ what: z.string() }));

/** The bot's database, as the benchmark reads it. */
export class Books {
  private constructor(readonly database: Database) {}

  static async open(source: Source): Promise<Books> {
    const database = await openDatabase(source);
    const witnesses = [...TABLES, ...trigger(database, "Post", NOTE_POST), ...trigger(database, "Call", NOTE_CALL)];
    for (const sql of witnesses) await database.$executeRawUnsafe(sql);
    return new Books(database);
  }

  /** Oldest first. */
  games() {
    const select = { id: true, channelId: true, status: true, outcome: true, turn: true } as const;
    return this.database.game.findMany({ select, orderBy: { createdAt: "asc" } });
  }

  /** Every post that was ever put in the outbox, in order. */
  async queued(): Promise<{ gameId: string; post: Post }[]> {
    const rows = Queued.parse(await this.database.$queryRawUnsafe(`SELECT * FROM bench_posts ORDER BY "id"`));
    return rows.flatMap(({ gameId, content }) => {
      const post = Post.safeParse(JSON.parse(content)).data;
      return post ? { gameId, post } : [];
    });
  }

  /** The model calls that were begun for a decision which had been saved. */
  async repaid(): Promise<string[]> {
    return Repaid.parse(await this.database.$queryRawUnsafe("SELECT * FROM bench_repaid")).map(({ what }) => what);
  }

  /** Whether any post or board is still to come, or any double has yet to be looked for twice. */
  async isDelivering(): Promise<boolean> {
    const { post, bookmark, receipt } = this.database;
    const boards = await bookmark.count({ where: { boardOwed: { not: null } } });
    const watches = await receipt.count({ where: { lookAt: { not: null }, looks: { lt: 2 } } });
    return (await post.count()) + boards + watches > 0;
  }
}

import { z } from "zod";
import { type Ballot, type Game, Prisma, type Poll as Row } from "../../generated/prisma/client.js";
import { write } from "../change.js";
import type { Database } from "../database.js";
import { columnList, sql } from "../direct.js";

export type { Ballot };
export type Poll = Omit<Row, "choices"> & { choices: string[] };
export type Count = Pick<Row, "winner" | "pending" | "votesFor" | "votesCast">;
type Fence = Pick<Game, "id" | "version">;

const COLUMNS = columnList(Object.keys(Prisma.PollScalarFieldEnum));

const read = (row: Row): Poll => ({ ...row, choices: z.array(z.string()).parse(row.choices) });
const PowerStep = z.object({ intervention: z.object({ power: z.object({ type: z.string() }) }) });

/** A poll's posts enter the outbox in the poll's own transaction, so a crash neither loses nor repeats one. */
export class PollStore {
  constructor(private readonly database: Database) {}

  open(game: Fence, terms: Pick<Poll, "choices" | "closesTurn">, postFor: (poll: Poll) => object): Promise<Poll> {
    return this.database.$transaction(async (tx) => {
      const poll = read(await tx.poll.create({ data: { gameId: game.id, ...terms } }));
      await write(tx, game, { posts: [postFor(poll)] });
      return poll;
    });
  }

  close(game: Fence, id: number, count: Count, post: object): Promise<void> {
    return this.database.$transaction(async (tx) => {
      await tx.poll.update({ where: { id, countedAt: null }, data: { ...count, countedAt: game.version } });
      await write(tx, game, { posts: [post] });
    });
  }

  async settle(id: number, winner: string | null): Promise<void> {
    await this.database.poll.updateMany({ where: { id }, data: { pending: false, winner } });
  }

  /** Whether the game's log shows the winning power being used since the count. */
  async hasHappened({ gameId, countedAt, winner }: Poll): Promise<boolean> {
    const steps = await this.database.step.findMany({ where: { gameId, version: { gt: countedAt ?? 0 } } });
    return steps.some(({ input }) => PowerStep.safeParse(input).data?.intervention.power.type === winner);
  }

  /** The one that is open, or whose winner may be yet to happen. */
  async unfinished(gameId: string): Promise<Poll | undefined> {
    const [row] = await this.database.direct.records<Row>(
      sql`SELECT ${COLUMNS} FROM "Poll" WHERE "gameId" = ${gameId} AND ("countedAt" IS NULL OR "pending") LIMIT 1`,
    );
    return row ? read(row) : undefined;
  }

  /** Oldest first. */
  async ofGame(gameId: string): Promise<Poll[]> {
    return (await this.database.poll.findMany({ where: { gameId }, orderBy: { id: "asc" } })).map(read);
  }

  async cast(ballot: Ballot): Promise<void> {
    const { pollId, userId } = ballot;
    await this.database.ballot.upsert({ where: { pollId_userId: { pollId, userId } }, create: ballot, update: ballot });
  }

  ballots(pollId: number): Promise<Ballot[]> {
    return this.database.ballot.findMany({ where: { pollId }, orderBy: { userId: "asc" } });
  }
}

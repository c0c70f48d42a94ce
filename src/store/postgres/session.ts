import pLimit from "p-limit";
import type pg from "pg";

/**
 * One connection that a process keeps to itself, for statements that never wait. Its locks end with it, however the
 * process dies, and a heartbeat does not queue behind a pool whose connections are all blocked.
 */
export class Session {
  readonly #inTurn = pLimit(1);
  #client: pg.PoolClient | undefined;

  constructor(
    private readonly pool: pg.Pool,
    private readonly explain: (error: unknown) => unknown,
  ) {}

  query<Row extends pg.QueryResultRow>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.#inTurn(async () => {
      try {
        return (await (this.#client ?? (await this.#connect())).query<Row>(sql, values)).rows;
      } catch (error) {
        throw this.explain(error);
      }
    });
  }

  /** Lets go of every lock. The next query connects again. */
  drop(): void {
    this.#client?.release(true);
    this.#client = undefined;
  }

  async #connect(): Promise<pg.PoolClient> {
    const client = await this.pool.connect();
    this.#client = client;
    client.once("error", () => this.#client === client && this.drop());
    return client;
  }
}

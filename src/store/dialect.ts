import type { Prisma } from "../generated/prisma/client.js";

/** What SQLite and PostgreSQL do differently. All other queries suit both. */
export interface Dialect {
  /** Makes other transactions that ask for this name wait until `tx` ends. */
  lock(tx: Prisma.TransactionClient, name: string): Promise<void>;
  /** Runs `work` while no other process has this name. Callers within one process must take turns by themselves. */
  alone<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** SQL for each column's `table`, `name` and `type`, in order, with `pk` above 0 if it is part of the key. */
  columns: string;
  /** SQL for each link between two tables: `table` and `from`, `parent` and `to`. */
  links: string;
}

/** A transaction holds the one write lock from its start, and one process has the data to itself. */
export const SQLITE: Dialect = {
  lock: async () => {},
  alone: (_name, work) => work(),
  columns: `SELECT t.name AS "table", c.name, c.type, c.pk FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name GLOB '[A-Z]*' ORDER BY t.name, c.cid`,
  links: `SELECT t.name AS "table", k."table" AS "parent", k."from", k."to"
    FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k."table" <> t.name`,
};

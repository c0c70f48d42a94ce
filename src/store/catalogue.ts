import { z } from "zod";
import type { Dialect } from "./dialect.js";

// Backups, export and erasure learn the tables from the database itself, so that a new one cannot be overlooked.

const Columns = z.array(z.object({ table: z.string(), name: z.string(), type: z.string(), pk: z.coerce.number() }));
const Links = z.array(z.object({ table: z.string(), parent: z.string(), from: z.string(), to: z.string() }));

export interface Catalogue {
  columns: z.infer<typeof Columns>;
  links: z.infer<typeof Links>;
}

export type CatalogueSql = Pick<Dialect, "columns" | "links">;

export async function readCatalogue(sql: CatalogueSql, rowsOf: (sql: string) => Promise<unknown>): Promise<Catalogue> {
  return { columns: Columns.parse(await rowsOf(sql.columns)), links: Links.parse(await rowsOf(sql.links)) };
}

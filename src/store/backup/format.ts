import { z } from "zod";

// A backup is gzipped JSON Lines: a Header, then each Table followed by its rows as lists, then an End.

export const FORMAT = "castaways-backup";
export const FORMAT_VERSION = 1;

export const Header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export type Header = z.infer<typeof Header>;

/** `json` is the value's text, so that a damaged one survives and JSON's null is not SQL's. `bytes` is base64. */
export const VALUES = {
  text: z.string(),
  number: z.number(),
  boolean: z.boolean(),
  time: z.iso.datetime(),
  json: z.string(),
  bytes: z.base64(),
};
export type Kind = keyof typeof VALUES;
export type Value = string | number | boolean | null;

export const Table = z.object({
  table: z.string(),
  columns: z.record(z.string(), z.keyof(z.object(VALUES))),
  /** The highest id that the table has given out. A post's id tells it from those already sent, so none is reused. */
  lastId: z.int().optional(),
});
export type Table = z.infer<typeof Table>;

export const End = z.object({ end: z.literal(true), rows: z.int() });

/** Rows of one table. Each table comes at least once, even if it is empty. */
export interface Batch {
  table: Table;
  rows: Value[][];
}

/** The header comes first. */
export type Part = Header | Batch;

export interface Contents {
  madeAt: string;
  games: number;
  rows: number;
}

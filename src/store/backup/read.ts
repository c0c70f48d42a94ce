import { z } from "zod";
import { messageOf, UserError } from "../../common/errors.js";
import { knownMigrations } from "../migrate.js";
import { type Batch, End, FORMAT, FORMAT_VERSION, Header, type Part, Table, VALUES, type Value } from "./format.js";
import { linesIn } from "./lines.js";

const ROWS_AT_ONCE = 100;

const Signature = z.object({ format: z.literal(FORMAT), version: z.int() });

export const damaged = (file: string, how: string): UserError =>
  new UserError(`${file} is damaged: ${how}. Nothing was restored. Copy it again, or use an earlier backup.`);

export const misfit = (file: string, { table }: Table): UserError => damaged(file, `a row of ${table} does not fit`);

export const orphaned = (file: string): UserError => damaged(file, "a row belongs to one that is missing");

const cutShort = (file: string): UserError => damaged(file, "it is cut short");

const foreign = (file: string): UserError =>
  new UserError(`${file} is not a Castaways backup. Give a file that \`backup\` wrote, still gzipped.`);

/** A parser's own message would quote members' words. */
function explain(file: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof z.ZodError || error instanceof SyntaxError) return damaged(file, "a line cannot be understood");
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === "Z_BUF_ERROR") return cutShort(file);
  if (messageOf(error) === "incorrect header check") return foreign(file);
  if (code.startsWith("Z_")) return damaged(file, "it fails gzip's checks");
  return new UserError(`${file} cannot be read (${messageOf(error)}). Check its name and permissions.`);
}

function headerOf(file: string, line: unknown): Header {
  const signature = Signature.safeParse(line).data;
  if (!signature) throw foreign(file);
  const known = knownMigrations();
  const header = signature.version > FORMAT_VERSION ? undefined : Header.parse(line);
  if (!header || header.migrations.some((name) => !known.includes(name)))
    throw new UserError(`${file} was written by a newer Castaways. Update, and restore it again.`);
  return header;
}

function rowSchema({ columns }: Table): z.ZodType<Value[]> {
  const [first = z.never(), ...rest] = Object.values(columns).map((kind) => VALUES[kind].nullable());
  return z.tuple([first, ...rest]);
}

/** Yields the header, and then the rows. The file is known to be whole only once this has finished. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  let header: Header | undefined;
  let open: (Batch & { schema: z.ZodType<Value[]> }) | undefined;
  let end: z.infer<typeof End> | undefined;
  let count = 0;
  try {
    for await (const line of linesIn(file)) {
      if (end) throw damaged(file, "it goes on after its end");
      if (!header) {
        header = headerOf(file, line);
        yield header;
      } else if (open && Array.isArray(line)) {
        count++;
        if (open.rows.push(open.schema.parse(line)) === ROWS_AT_ONCE) yield { ...open, rows: open.rows.splice(0) };
      } else {
        if (open) yield open;
        end = End.safeParse(line).data;
        const table = end ? undefined : Table.parse(line);
        open = table && { table, rows: [], schema: rowSchema(table) };
      }
    }
  } catch (error) {
    throw !header && error instanceof SyntaxError ? foreign(file) : explain(file, error);
  }
  if (!end) throw cutShort(file);
  if (end.rows !== count) throw damaged(file, `it has ${count} of its ${end.rows} rows`);
}

import type { PrismaPg } from "@prisma/adapter-pg";
import { identity, noop } from "es-toolkit";
import { z } from "zod";
import { Prisma } from "../generated/prisma/client.js";

// A turn makes some 250 statements, and Prisma's client costs several times what the database does for each. So the few
// that make up most of them go straight to its driver, with the same connections. They must suit both databases.

type Adapter = Awaited<ReturnType<PrismaPg["connect"]>>;
type Driver = Pick<Adapter, "queryRaw" | "executeRaw">;
type Connection = Driver & Pick<Adapter, "startTransaction">;
type Query = Parameters<Driver["queryRaw"]>[0];

export const { sql } = Prisma;

/** For a column that is selected with `CAST(… AS TEXT)`. */
export const jsonText = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((text) => (typeof text === "string" ? JSON.parse(text) : text), shape);

/** By the driver's ColumnTypeEnum. Any other type comes as Prisma's client would give it. */
const DECODERS: Record<number, (value: unknown) => unknown> = {
  5: Boolean,
  10: (text) => new Date(String(text)),
  11: (text) => JSON.parse(String(text)),
};

export const columnList = (names: string[]): Prisma.Sql => Prisma.raw(names.map((name) => `"${name}"`).join());

const ANY = { scalarType: "unknown", arity: "scalar" } as const;
const queryOf = ({ text, values }: Prisma.Sql): Query => ({ sql: text, args: values, argTypes: values.map(() => ANY) });

export class Sender {
  constructor(private readonly driver: () => Driver | Promise<Driver>) {}

  async rows<Row>(shape: z.ZodType<Row>, statement: Prisma.Sql): Promise<Row[]> {
    const { columnNames, rows } = await (await this.driver()).queryRaw(queryOf(statement));
    return rows.map((row) => shape.parse(Object.fromEntries(columnNames.map((name, index) => [name, row[index]]))));
  }

  /** For whole columns of one of Prisma's models, whose types the schema has fixed. */
  async records<Model>(statement: Prisma.Sql): Promise<Model[]> {
    const { columnNames, columnTypes, rows } = await (await this.driver()).queryRaw(queryOf(statement));
    const decoders = columnTypes.map((type) => DECODERS[type] ?? identity);
    const entry = (value: unknown, at: number) => [columnNames[at], value === null ? null : decoders[at]?.(value)];
    return rows.map((row) => Object.fromEntries(row.map(entry)));
  }

  async finds(statement: Prisma.Sql): Promise<boolean> {
    return (await (await this.driver()).queryRaw(queryOf(statement))).rows.length > 0;
  }

  /** Resolves to how many rows it changed. */
  async run(statement: Prisma.Sql): Promise<number> {
    return (await this.driver()).executeRaw(queryOf(statement));
  }
}

export class Direct extends Sender {
  readonly #connection: () => Promise<Connection>;

  /** It must be made before the client first connects, since that is how it learns of the connection. */
  constructor(factory: { connect(): Promise<Connection> }, client: { $connect(): Promise<void> }) {
    const connect = factory.connect.bind(factory);
    let opened: Promise<Connection> | undefined;
    factory.connect = () => (opened = connect());
    async function connection(): Promise<Connection> {
      if (!opened) await client.$connect();
      return opened ?? Promise.reject(new Error("Prisma's client has not used its adapter."));
    }
    super(connection);
    this.#connection = connection;
  }

  async transaction<Result>(work: (tx: Sender) => Promise<Result>): Promise<Result> {
    const driver = await (await this.#connection()).startTransaction();
    const tx = new Sender(() => driver);
    // PostgreSQL's driver leaves the words to its caller.
    const say = (word: Prisma.Sql): Promise<number> | undefined =>
      driver.options.usePhantomQuery ? undefined : tx.run(word);
    let result: Result;
    try {
      result = await work(tx);
      await say(sql`COMMIT`);
    } catch (error) {
      await say(sql`ROLLBACK`)?.catch(noop);
      await driver.rollback();
      throw error;
    }
    await driver.commit();
    return result;
  }
}

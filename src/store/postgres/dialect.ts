import type { Dialect } from "../dialect.js";
import { type Locks, lockKey } from "./locks.js";

const OWN_TABLES = `t.relkind = 'r' AND t.relnamespace = current_schema()::text::regnamespace AND t.relname ~ '^[A-Z]'`;

export const postgresDialect = (locks: Locks): Dialect => ({
  lock: async (tx, name) => void (await tx.$executeRawUnsafe(`SELECT pg_advisory_xact_lock(${lockKey("$1")})`, name)),
  alone: (name, work) => locks.alone(name, work),
  columns: `SELECT t.relname::text AS "table", c.attname::text AS "name", upper(c.atttypid::regtype::text) AS "type",
      coalesce(array_position(k.conkey, c.attnum), 0) AS "pk"
    FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum > 0 AND NOT c.attisdropped
    LEFT JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'p'
    WHERE ${OWN_TABLES} ORDER BY t.relname, c.attnum`,
  links: `SELECT t.relname::text AS "table", p.relname::text AS "parent", a.attname::text AS "from", b.attname::text AS "to"
    FROM pg_class t JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'f' AND k.confrelid <> t.oid
    JOIN pg_class p ON p.oid = k.confrelid CROSS JOIN unnest(k.conkey, k.confkey) AS pair(own, other)
    JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = pair.own
    JOIN pg_attribute b ON b.attrelid = p.oid AND b.attnum = pair.other
    WHERE ${OWN_TABLES} ORDER BY t.relname, k.conname`,
});

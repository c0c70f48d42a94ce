import { setTimeout as sleep } from "node:timers/promises";
import { noop } from "es-toolkit";
import type { Session } from "./session.js";

const FIRST_WAIT_MS = 5;
const LONGEST_WAIT_MS = 100;

/** SQL for the number of the advisory lock that a name stands for. */
export const lockKey = (name: string): string => `hashtextextended('castaways ' || ${name}::text, 0)`;

const TAKE = `SELECT 1 WHERE pg_try_advisory_lock(${lockKey("$1")})`;

/** Advisory locks between processes. They are asked for until they are free, so that waiting ties up no connection. */
export class Locks {
  constructor(private readonly session: Session) {}

  async alone<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    for (let wait = FIRST_WAIT_MS; !(await this.take(name)); wait = Math.min(2 * wait, LONGEST_WAIT_MS))
      await sleep(wait);
    try {
      return await work();
    } finally {
      // This fails only with the connection, which takes the lock with it.
      await this.session.query(`SELECT pg_advisory_unlock(${lockKey("$1")})`, name).catch(noop);
    }
  }

  /** Resolves to false if another process has it. */
  async take(name: string): Promise<boolean> {
    return (await this.session.query(TAKE, name)).length > 0;
  }
}

import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { withPostgres } from "../../src/store/postgres/client.js";
import { connectToPostgres } from "../../src/store/postgres/connect.js";
import { tempFolder } from "../support/temp-folder.js";

export const sql = (url: URL, text: string) => withPostgres(url, async (client) => (await client.query(text)).rows);

export const databaseOf = (url: URL): string => url.pathname.slice(1);

/** Stands for another process. */
export async function connected(url: URL, name: string) {
  const database = connectToPostgres(url, { name });
  onTestFinished(() => database.close());
  await database.postgres.session.query("SELECT 1");
  return database;
}

/** The address with a new user, who is no superuser and must give this password. */
export async function asUser(url: URL, password: string): Promise<URL> {
  const username = `user_${randomBytes(6).toString("hex")}`;
  await withPostgres(url, (client) =>
    client.query(`CREATE USER ${username} PASSWORD ${client.escapeLiteral(password)}`),
  );
  return Object.assign(new URL(url), { username, password: encodeURIComponent(password) });
}

/** Runs the built program. */
export function castaways(
  env: Record<string, string>,
  ...args: string[]
): Promise<{ status: unknown; output: string }> {
  const command = [join(PACKAGE_ROOT, "dist/src/cli/main.js"), ...args];
  return new Promise((resolve) =>
    execFile(process.execPath, command, { cwd: tempFolder(), env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}

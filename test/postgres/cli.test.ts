import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { runDoctor } from "../../src/cli/doctor/index.js";
import { readStore } from "../../src/store/index.js";
import { dataFolder } from "../support/data-folder.js";
import { startModelServer } from "../support/model-server.js";
import { barePostgres, emptyPostgres } from "../support/postgres.js";
import { tempFolder } from "../support/temp-folder.js";
import { asUser, castaways, databaseOf, sql } from "./support.js";

const PASSWORD = 'qzx p@ss:/?#%"\\é-qzx';
const PLAY = ["play", "--turns", "3", "--agents", "2", "--pace", "0"];

async function doctor(DATABASE_URL: string | URL, more: Record<string, string> = {}) {
  const lines: string[] = [];
  const environment = { DATABASE_URL: String(DATABASE_URL), CASTAWAYS_DATA: tempFolder(), ...more };
  const status = await runDoctor(environment, "", (line) => lines.push(line));
  return { status, output: stripVTControlCharacters(lines.join("\n")) };
}

const said = (pattern: RegExp, status = 0) => ({ status, output: expect.stringMatching(pattern) });

test("an ordinary user with an odd password plays, replays, backs up and restores", async () => {
  const [first, second, folder, files] = [await barePostgres(), await barePostgres(), tempFolder(), tempFolder()];
  const url = await asUser(first, PASSWORD);
  for (const owned of [first, second]) await sql(owned, `ALTER DATABASE ${databaseOf(owned)} OWNER TO ${url.username}`);
  const [file, page] = [join(files, "backup.gz"), join(files, "replay.html")];
  const env = { DATABASE_URL: url.href, CASTAWAYS_DATA: folder };
  const moved = { ...env, DATABASE_URL: new URL(second.pathname, url).href };

  expect(await castaways(env, "replay")).toEqual(said(/no games in PostgreSQL at 127.*DATABASE_URL/));
  expect(await castaways(env, ...PLAY)).toEqual(said(/This was game/));
  expect(await doctor(url)).toEqual(said(/is version \d+.*is writable, and holds 1 game/));
  expect(await castaways(env, "backup", file)).toEqual(said(/Backed up 1 game/));
  expect(await castaways(moved, "restore", file)).toEqual(said(/Restored 1 game into PostgreSQL at 127/));
  expect(await castaways(moved, "replay")).toEqual(said(/island +3/));
  expect(await castaways(moved, "replay", "last", "--verify", "--html", page)).toEqual(said(/is verified/));
  expect(readFileSync(page, "utf8")).toContain("Mara");
  expect(readdirSync(folder)).toEqual([]);
});

test("an embedded database that is left behind is pointed out", async () => {
  const [url, CASTAWAYS_DATA] = [await barePostgres(), await dataFolder()];
  const advice = /is empty, and the embedded database.*backup.*without DATABASE_URL.*restore/;
  expect(await doctor(url, { CASTAWAYS_DATA })).toEqual(said(advice));
  expect(await castaways({ DATABASE_URL: url.href, CASTAWAYS_DATA }, ...PLAY)).toEqual(said(advice));
  expect((await doctor(url, { CASTAWAYS_DATA })).output).not.toMatch(advice);
});

test("doctor makes no tables, and a reader cannot write", async () => {
  const url = await barePostgres();
  expect(await doctor(url)).toEqual(said(/no tables yet.*All is well/s));
  expect(await sql(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  const write = readStore(await emptyPostgres(), (store) => store.servers.choose("server", { timeZone: "UTC" }));
  await expect(write).rejects.toThrow(/read-only/);
});

test("doctor warns when the bot plays no turns and no worker would", async () => {
  const [url, idle] = [await emptyPostgres(), { CASTAWAYS_TURNS_AT_ONCE: "0" }];
  const none = said(/warn +CASTAWAYS_TURNS_AT_ONCE is 0.*no worker is running.*npm start -- worker/);
  expect((await doctor(url)).output).not.toContain("worker");
  expect(await doctor(await barePostgres(), idle)).toEqual(none);
  await sql(url, `INSERT INTO "Worker" ("id", "models", "seenAt") VALUES ('a', 'openai/other', '2000-01-01')`);
  expect(await doctor(url, idle)).toEqual(none);
  await sql(url, `UPDATE "Worker" SET "seenAt" = now() + interval '1 hour'`);
  expect(await doctor(url, idle)).toEqual(said(/warn .*no worker has all of its models/));
  await sql(url, `UPDATE "Worker" SET "models" = 'openai/other,scripted'`);
  expect(await doctor(url, idle)).toEqual(said(/ok +1 worker can play.*All is well/s));
});

test("doctor's model calls count against the day's budget in PostgreSQL", async () => {
  const [url, models] = [
    await emptyPostgres(),
    await startModelServer({ key: "sk-stand-in", answer: () => '{"say":"ahoy"}' }),
  ];
  await doctor(url, { OPENAI_API_KEY: "sk-stand-in", OPENAI_BASE_URL: models.baseUrl }).finally(() => models.close());
  expect(await sql(url, 'SELECT DISTINCT "purpose" FROM "Call"')).toEqual([{ purpose: "check" }]);
});

test("each fault has its cause and cure, and no password", async () => {
  const [url, replica] = [await emptyPostgres(), await emptyPostgres()];
  await sql(replica, `ALTER DATABASE ${databaseOf(replica)} SET default_transaction_read_only = on`);
  const user = await asUser(url, PASSWORD);
  const changed = (parts: Partial<URL>) => Object.assign(new URL(user), parts);
  const written = (password: string) => `postgresql://localhost:${password}@${url.host}${url.pathname}`;
  const cases: [string | URL, RegExp][] = [
    [user, /cannot be written.*owner of the database/],
    [replica, /is read-only.*primary/],
    [changed({ password: "qzx" }), /password authentication failed.*Check the user name and password in DATABASE_URL/],
    [changed({ password: "" }), /Check the user name and password/],
    [changed({ password: "qzx%e9%" }), /Check the user name and password/],
    [changed({ pathname: "/absent" }), /does not exist.*createdb/],
    [changed({ search: "?sslmode=verify-full" }), /SSL.*sslmode/],
    [changed({ search: `?sslrootcert=${join(tempFolder(), "absent.crt")}` }), /sslrootcert/],
    ...["qzx/qzx", "12/qzx", "12/qzx?qzx", "qzx#qzx"].map((password) => [
      written(password),
      /must look like.*Not checked until/s,
    ]),
  ];
  for (const [address, message] of cases) {
    const result = await doctor(address);
    expect(result).toEqual(said(message, 2));
    expect(result.output).not.toContain("qzx");
  }
});

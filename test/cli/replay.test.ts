import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { type ReplayOptions, runReplay } from "../../src/cli/replay.js";
import { openDatabase } from "../../src/store/database.js";
import { setUpBuiltBot } from "../support/built-bot.js";
import { playFromPrompt } from "../support/prompt-player.js";
import { tempFolder } from "../support/temp-folder.js";

const MAIN = resolve("dist/src/cli/main.js");

type Run = { status: number | string; stdout: string; stderr: string };

function castaways(cwd, args, env = {}): Promise<Run> {
  return new Promise((done) => {
    execFile(process.execPath, [MAIN, ...args], { cwd, env, maxBuffer: 1e8 }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** `castaways replay` in this process, since starting another takes far longer than the replay. */
async function replay(cwd: string, game?: string, options: ReplayOptions = {}): Promise<Run> {
  const output = { stdout: "", stderr: "" };
  const keep = (stream: keyof typeof output, end: string) => (text: unknown) => {
    output[stream] += `${text}${end}`;
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation(keep("stdout", "")),
    vi.spyOn(console, "log").mockImplementation(keep("stdout", "\n")),
    vi.spyOn(console, "error").mockImplementation(keep("stderr", "\n")),
  ];
  try {
    const status = await runReplay(join(cwd, "data"), game, options);
    return { status, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const summaryOf = ({ stdout }) => JSON.parse(stdout.trim().split("\n").at(-1));

let home: string;
let played: Run;
let id: string;
beforeAll(async () => {
  home = mkdtempSync(join(tmpdir(), "castaways-"));
  played = await castaways(home, ["play", "--seed", "7", "--turns", "3", "--json"]);
  id = summaryOf(played).game;
});
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));

/** A copy of the played game, changed by these statements. */
async function altered(...statements) {
  const folder = tempFolder();
  cpSync(home, folder, { recursive: true });
  const database = await openDatabase(join(folder, "data"));
  for (const sql of statements) await database.$executeRawUnsafe(sql);
  await database.close();
  return folder;
}

test("--json repeats what play printed, by a prefix in capitals, whatever the model settings", async () => {
  const broken = { CASTAWAYS_MODELS: "nobody/nothing", CASTAWAYS_MODEL_TIMEOUT: "soon", DISCORD_TOKEN: "a b" };
  const run = await castaways(home, ["replay", id.slice(0, 7).toUpperCase(), "--json"], broken);
  expect(played.stderr).toContain(`replay ${id}`);
  expect(run).toMatchObject({ status: 0, stdout: played.stdout, stderr: expect.stringContaining("Scripted") });
});

test("--verify tells the story, labelled as scripted, and then the verdict", async () => {
  const { status, stdout } = await castaways(home, ["replay", "last", "--verify"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Mara.*\(scripted\).*Turn 1.*thinks: .*Turn 3.*The end.*is verified/s);
  expect(stdout).toContain(summaryOf(played).stateHash);
});

test("it lists games, takes the newest for last, and will not guess between two", async () => {
  const folder = await altered("UPDATE Game SET id = 'aa1'");
  const { stdout } = await castaways(folder, ["play", "--turns", "1", "--agents", "1"]);
  const database = await openDatabase(join(folder, "data"));
  await database.game.update({ where: { id: /replay (\w+)/.exec(stdout)[1] }, data: { id: "aa2" } });
  await database.close();

  const rows = expect.stringMatching(/aa2 +\d{4}-\d\d-\d\d \d\d:\d\d +island +1 +turn-limit\naa1 /);
  expect(await replay(folder)).toMatchObject({ status: 0, stdout: rows });
  const unknown = await castaways(folder, ["replay", "a%"]);
  expect(unknown).toMatchObject({ status: 2, stdout: "", stderr: rows });
  expect(unknown.stderr).toContain('no game "a%"');
  await expect(replay(folder, "aa")).rejects.toThrow(/Several games.*aa2.*aa1/s);
  expect(summaryOf(await replay(folder, "LAST", { json: true })).game).toBe("aa2");
});

test("with no data it says so, and creates nothing", async () => {
  const folder = tempFolder();
  const none = expect.stringContaining("There are no games");
  expect(await replay(folder)).toMatchObject({ status: 0, stdout: none });
  expect(await castaways(folder, ["replay", "last"])).toMatchObject({ status: 2, stderr: none });
  expect(readdirSync(folder)).toEqual([]);
});

test.for([
  [
    "input",
    `UPDATE Step SET input = json_set(input, '$.decisions.Bo.thought', 'Forged') WHERE version = 3`,
    /step 3 \(propose\), turn 1: event \d+ differs.*Run again: .*Forged/s,
  ],
  ["event", "UPDATE Event SET data = 'not JSON' WHERE number = 2", /step 1 \(create\), turn 0: event 2 differs/],
  ["state", `UPDATE Game SET state = json_set(state, '$.result.scores.Bo', 99)`, /turn 3: .* stored state differs/],
])("a changed %s fails verification", async ([, sql, message]) => {
  const run = await replay(await altered(sql), id, { verify: true, json: true });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(summaryOf(run).verify).toBe("differs");
});

test("a failed verification gives away no secret of a sealed game", async () => {
  const folder = await altered(
    "UPDATE Game SET sealed = true, status = 'running', outcome = NULL",
    `UPDATE Event SET data = json_set(data, '$.text', 'SECRET') WHERE type = 'thought'`,
  );
  const { status, stdout, stderr } = await replay(folder, id, { verify: true });
  expect(status).toBe(1);
  expect(stdout + stderr).not.toMatch(/SECRET|seed/);
});

test("another version of the rules is not called damage, and the story still shows", async () => {
  const folder = await altered("UPDATE Game SET rulesVersion = 0, state = 'not JSON'");
  const { status, stdout, stderr } = await replay(folder, id, { verify: true });
  expect([status, stderr]).toEqual([2, expect.stringContaining("version 0 of the rules")]);
  expect(stderr).not.toMatch(/fails|altered/);
  expect(stdout).toMatch(/Turn 1.*thinks.*The end/s);
});

test("no stored text can drive the terminal", async () => {
  const escapes = "char(27) || '[2J' || char(155, 8238) || 'HERE'";
  const folder = await altered(
    `UPDATE Event SET data = json_set(data, '$.text', ${escapes}) WHERE type IN ('speech', 'thought')`,
    `UPDATE Character SET name = ${escapes} WHERE actor = 'Bo'`,
  );
  for (const form of [[], ["--json"]]) {
    const { stdout, stderr } = await castaways(folder, ["replay", id, "--verify", ...form], { NO_COLOR: "1" });
    expect(stdout).toContain("HERE");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("a closed pipe is no error, and hides no failed verification", async () => {
  const statusIn = async (cwd) => {
    const child = spawn(process.execPath, [MAIN, "replay", id, "--verify"], { cwd, env: {} });
    child.stdout.destroy();
    return (await once(child, "exit"))[0];
  };
  expect(await statusIn(home)).toBe(0);
  expect(await statusIn(await altered("UPDATE Game SET seed = 8"))).toBe(1);
});

test("it works beside a running bot, on a game that a member has joined", async () => {
  const { discord, channel, host, launch, database } = await setUpBuiltBot(({ text }) => playFromPrompt(text));
  await launch().online();
  await host.command(channel, "island start", { agents: 2, seed: 7, pace: 1 });
  await discord.until(() => channel.messages.some(({ text }) => /^Turn 1\b/.test(text)), "the first recap");
  await host.command(channel, "join", { name: "Hana" });
  await host.command(channel, "say", { text: "Ahoy" });
  const [{ file }] = await (await database()).$queryRaw`PRAGMA database_list`;

  const { status, stdout } = await castaways(home, ["replay", "last", "--verify"], { CASTAWAYS_DATA: dirname(file) });
  expect(status).toBe(0);
  expect(stdout).toMatch(/only public events.*Turn 1.*Hana: Ahoy.*not over.*is verified/s);
  expect(stdout).not.toMatch(/thinks|seed|hash/);
});

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as library from "../../src/index.js";
import { tempFolder } from "../support/temp-folder.js";

const MAIN = resolve("dist/src/cli/main.js");

/** A user's own folder, with the checkout linked into it. */
function project(): string {
  const folder = tempFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/castaways"), "junction");
  cpSync("examples", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  return folder;
}

function node(cwd: string, args: string[], { env = {}, input = "" } = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((done) => {
    const child = execFile(process.execPath, args, { cwd, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
    onTestFinished(() => void child.kill("SIGKILL"));
  });
}

test("the exported names are these, and each is in the manual", () => {
  const values = `EVERYONE Land Packs UserError createEnv defineAction defineEvent defineMechanic defineTool fields
    forecast handOver loadWorld onlookers packOf positionOf route seen takeFromPack terrainUnder z`.split(/\s+/);
  const types = `Aids Env EnvOptions GameEvent Intent Knowledge Mechanic Mind Move Observation Scene Slice Step
    Suggestion Timestep Tool View Witnessed World WorldOptions`.split(/\s+/);
  expect(Object.keys(library).sort()).toEqual(values);
  const declared = [...readFileSync("src/index.ts", "utf8").matchAll(/\{([^}]+)\}/g)].flatMap(([, names]) =>
    names.match(/\b(?!type\b)\w+/g),
  );
  expect(declared.sort()).toEqual([...values, ...types].sort());
  const manual = readFileSync("docs/library.md", "utf8");
  expect(declared.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test("importing it loads no Discord, database or provider, and leaves no trace", async () => {
  const folder = project();
  const hook = `import { writeSync } from "node:fs";
    export const load = (url, context, next) => (writeSync(2, url + "\\n"), next(url, context));`;
  writeFileSync(join(folder, "hook.js"), hook);
  const script = `import { register } from "node:module";
    register("./hook.js", import.meta.url);
    const traces = () => JSON.stringify([process.env, process.eventNames(), process.getActiveResourcesInfo().includes("Timeout")]);
    const before = traces();
    await import("castaways");
    console.log(traces() === before);`;
  writeFileSync(join(folder, "load.js"), script);
  writeFileSync(join(folder, ".env"), "CASTAWAYS_LOG=debug");
  const files = readdirSync(folder);
  const { stdout, stderr } = await node(folder, ["load.js"]);
  expect(stdout).toBe("true\n");
  const packages = new Set([...stderr.matchAll(/node_modules\/([^/]+)/g)].map(([, name]) => name));
  expect(packages).toContain("zod");
  expect([...packages].filter((name) => /discord|prisma|libsql|^pg|openai|canvas|dotenv/.test(name))).toEqual([]);
  expect(readdirSync(folder)).toEqual(files);
});

test.each([
  ["step.js", /You are Mara.*Outcome: \w+/s],
  ["mind.js", /scripted: Mara scores \d+, \d+, \d+\nhermit: Mara scores \d+/],
  ["mechanic.js", /The tide leaves.*every 3 turns.*- comb:.*Mara finds a pearl.*Pearls in the sand here: 1/s],
  ["tool.js", /survey: \["[A-Z]\d.*route: .*"actionPoints".*forecast: .*winter/s],
])("the example %s runs", async (file, output) => {
  expect(await node(project(), [file])).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(output) });
});

test("the examples type-check against the built declarations, and a misuse does not", async () => {
  const folder = project();
  const misuse = 'import { createEnv, loadWorld } from "castaways";\ncreateEnv(loadWorld()).reset("7");';
  writeFileSync(join(folder, "misuse.js"), misuse);
  const types = ["--typeRoots", resolve("node_modules/@types")];
  const { stdout } = await node(folder, [resolve("node_modules/typescript/bin/tsc"), "-p", ".", ...types]);
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^misuse.js.*'string' is not assignable/)]);
});

test("castaways env answers on standard output alone, with an operator's tools and no database", async () => {
  const folder = project();
  writeFileSync(join(folder, "loud.js"), 'console.log("Loading.");\nexport { default } from "./tools.js";');
  const files = readdirSync(folder);
  const requests = [
    { op: "reset", seed: 7 },
    { op: "tool", agent: "Mara", name: "survey", args: { terrain: "forest" } },
    { op: "step", decisions: { Bo: "wait" } },
  ];
  const { status, stdout, stderr } = await node(folder, [MAIN, "env", "--drive", "Mara", "--turns", "2"], {
    env: { CASTAWAYS_TOOLS: "route,loud.js", CASTAWAYS_MODELS: "no/such" },
    input: requests.map((request) => JSON.stringify(request)).join("\n"),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "Loading.\n" });
  const lines = stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { ok: true, asked: ["Mara"] },
    { ok: true, answer: expect.arrayContaining(["B2"]) },
    { ok: false },
  ]);
  expect(readdirSync(folder)).toEqual(files);
});

test("castaways env ends with status 2 for a seat that is not there", async () => {
  const run = await node(tempFolder(), [MAIN, "env", "--drive", "Zed"]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("The cast is Mara") });
});

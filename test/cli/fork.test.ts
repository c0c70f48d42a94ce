import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../support/model-server.js";
import { tempFolder } from "../support/temp-folder.js";

/** Runs the built program, always in the same new folder. */
function inFolder() {
  const cwd = tempFolder();
  return (line: string, env = {}, ...more: string[]) =>
    new Promise((done) => {
      const args = [resolve("dist/src/cli/main.js"), ...line.split(" "), ...more];
      const child = execFile(process.execPath, args, { cwd, env }, (error, stdout, stderr) => {
        const lines = () => JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`);
        done({ status: error?.code ?? 0, stdout, stderr, lines });
      });
      onTestFinished(() => void child.kill("SIGKILL"));
    });
}

test("a fork plays on in the terminal, with the minds that are asked for, and compares itself with its parent", async () => {
  const castaways = inFolder();
  const server = await startModelServer({ key: "sk-key", answer: () => '{"say":"Hello","actions":[]}' });
  onTestFinished(() => server.close());
  const env = { OPENAI_API_KEY: "sk-key", OPENAI_BASE_URL: server.baseUrl, CASTAWAYS_MODELS: "openai/gpt-4o-mini" };
  const played = (await castaways("play --seed 7 --turns 5 --json")).lines();
  const { game, stateHash } = played.pop();

  // A model that has been set up since plays nobody unasked.
  const same = (await castaways("fork last --turn 3 --json", env)).lines();
  expect(same.pop()).toMatchObject({ stateHash, modelCalls: 0, fork: { of: game, turn: 3, sameState: true } });
  expect(same).toEqual(played.filter(({ turn }) => turn >= 3));

  const line = `fork ${game.slice(0, 8)} --turn 4 --off sight --model Bo=openai/gpt-4o-mini --act`;
  const { status, stdout } = await castaways(line, env, "drop C4 3 wood");
  expect([status, server.requests.length > 0]).toEqual([0, true]);
  for (const said of ["openai/gpt-4o-mini plays Bo", "3 wood lands at C4", "Bo: Hello", "Beside its parent"])
    expect(stdout).toContain(said);
  expect(await castaways("replay last --verify")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is verified"),
  });
});

test("what cannot be forked is bad usage, and prints no events", async () => {
  const castaways = inFolder();
  const refusal = (pattern: RegExp) => ({ status: 2, stdout: "", stderr: expect.stringMatching(pattern) });
  expect(await castaways("fork last --turn 1")).toMatchObject(refusal(/There are no games in/));
  await castaways("play --turns 2 --json");
  expect(await castaways("fork zzz --turn 1")).toMatchObject(refusal(/There is no game "zzz"/));
  expect(await castaways("fork last --turn 1 --json --act erupt")).toMatchObject(refusal(/no "erupt" power/));
  expect(await castaways("fork last --turn 1 --off --json")).toMatchObject(refusal(/such as gossip/));
});

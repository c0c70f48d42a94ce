import { expect, onTestFinished, test, vi } from "vitest";
import { PROVIDERS, splitModel } from "../../src/models/providers.js";
import { Slots } from "../../src/models/slots.js";
import { HANG, startModelServer } from "../support/model-server.js";
import { HELLO, inTurn, rig } from "./rig.js";

const LOCAL = { model: "ollama/m" };

test("in a mixed game, each key goes to its own provider alone", async () => {
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "secret-openai");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-gateway: secret-openai");
  onTestFinished(() => void vi.unstubAllEnvs());
  const ids = [...PROVIDERS.keys(), "together"];
  const environment = { CASTAWAYS_MODELS: ids.map((id) => `${id}/m`).join() };
  const servers = await Promise.all(ids.map(() => startModelServer({ answer: () => HELLO })));
  for (const [at, id] of ids.entries()) {
    const { keySetting, urlSetting } = splitModel(`${id}/m`).provider;
    Object.assign(environment, { [keySetting]: `secret-${id}`, [urlSetting]: servers[at].baseUrl });
    onTestFinished(() => servers[at].close());
  }
  const { ask, meter } = await rig(() => HELLO, environment);
  await Promise.all(ids.map((id) => ask("json", meter(), `${id}/m`)));
  const seen = servers.map(({ requests }) => [...new Set(JSON.stringify(requests).match(/secret-\w+/g))]);
  expect(seen).toEqual(ids.map((id) => [`secret-${id}`]));
  expect(servers[0].requests[0].headers).toHaveProperty("x-gateway");
});

test("a local server with no key is sent none", async () => {
  const { ask, server } = await rig(() => HELLO, { ...LOCAL, OLLAMA_API_KEY: undefined, OPENAI_API_KEY: "sk-1" });
  await ask();
  expect(server.requests[0].headers).not.toHaveProperty("authorization");
});

test("a redirect is not followed", async () => {
  const { server: other } = await rig(() => HELLO);
  const { ask } = await rig(() => ({
    status: 307,
    body: "",
    headers: { location: `${other.baseUrl}/chat/completions` },
  }));
  await expect(ask()).rejects.toThrow(/redirects.*OPENAI_BASE_URL/);
  expect(other.requests).toEqual([]);
});

test("games take turns, reflections go last, and only a call with a slot is reserved", async () => {
  const reservedAtOnce: number[] = [];
  const { ask, meter, server, reserved, receipts } = await rig(() => {
    reservedAtOnce.push(reserved.length - receipts.length);
    return HELLO;
  }, LOCAL);
  const calls = ["a1", "r1", "a2", "a3", "a4", "b1", "b2"];
  await Promise.all(
    calls.map((name) => ask(name, meter({ game: name[0], purpose: name === "r1" ? "reflection" : "plan" }))),
  );
  expect(server.requests.map(({ text }) => text)).toEqual(["a1", "a2", "b1", "a3", "b2", "a4", "r1"]);
  expect(Math.max(...reservedAtOnce)).toBe(1);
});

test("reflections leave a slot free", async () => {
  const slots = new Slots(3);
  const started: string[] = [];
  for (const purpose of ["reflection", "reflection", "reflection", "plan", "plan"] as const)
    void slots.run({ game: "g", turn: 1, actor: "", purpose }, () => new Promise(() => started.push(purpose)));
  await Promise.resolve();
  expect(started).toEqual(["reflection", "reflection", "plan"]);
});

async function slowServer(...answers) {
  const next = inTurn(...answers);
  const { ask, clock, bodies } = await rig(() => {
    const answer = next();
    clock.advance(answer === HANG ? 180_000 : 170_000);
    return answer;
  }, LOCAL);
  const turn = async () =>
    (await Promise.allSettled(Array.from({ length: 6 }, () => ask()))).filter(({ status }) => status === "fulfilled")
      .length;
  return { turn, bodies };
}

test("a hung server costs a turn two time-outs, and is asked again on the next", async () => {
  const { turn, bodies } = await slowServer(HANG, HANG, HELLO);
  expect([await turn(), bodies().length]).toEqual([0, 2]);
  expect(await turn()).toBe(6);
});

test("a slow server that times out now and then is not starved", async () => {
  const { turn } = await slowServer(HANG, HELLO, HANG, HELLO);
  expect(await turn()).toBe(4);
});

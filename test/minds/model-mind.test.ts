import { afterEach, expect, test } from "vitest";
import { readSettings } from "../../src/cli/settings.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { decide } from "../../src/minds/decide.js";
import { perceive } from "../../src/minds/mind.js";
import { OpenAiModels } from "../../src/models/client.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";
import { HANG, RESET, startModelServer } from "../support/model-server.js";

const KEY = "sk-test-0123456789";
const HELLO = '{"say":"Hello","actions":[]}';
const world = castWorld(loadWorld());
const rules = rulesOf(world);
const { state } = begin(rules, createGame(rules, 1, namesOf(world)).state);

let server: Awaited<ReturnType<typeof startModelServer>>;
afterEach(() => server?.close());

async function aMind(answer, { model = "openai/gpt-4.1-mini", ...environment } = {}) {
  server = await startModelServer({ answer });
  const { endpoints } = readSettings(
    {
      CASTAWAYS_MODELS: model,
      OPENAI_API_KEY: KEY,
      OPENAI_BASE_URL: server.baseUrl,
      OLLAMA_BASE_URL: server.baseUrl,
      ...environment,
    },
    "no-such-file",
  );
  const models = new OpenAiModels(endpoints, 800);
  const books = { calls: 0, usage: [] };
  const meter = { reserve: async () => void books.calls++, record: async (usage) => void books.usage.push(usage) };
  const ask = () =>
    decide({ world, persona: world.cast[0], model, seed: 1 }, perceive(rules, state, [], "Mara"), models, meter);
  return { ask, books };
}

const refusal = (status, error) => ({ status, body: { error } });
const completion = (content, finish_reason, usage) => ({
  status: 200,
  body: { choices: [{ message: { content }, finish_reason }], usage },
});

test("a model is asked with a strict schema and a cap, and its call is priced", async () => {
  const { ask, books } = await aMind(() => completion(HELLO, "stop", { prompt_tokens: 1000, completion_tokens: 100 }));
  expect(await ask()).toMatchObject({ source: "model", decision: { say: "Hello" } });
  expect(server.requests[0].body).toMatchObject({
    model: "gpt-4.1-mini",
    max_tokens: 800,
    response_format: { json_schema: { strict: true } },
  });
  // $0.40 a million in and $1.60 a million out.
  expect(books.usage[0].microDollars).toBeCloseTo(560, -0.5);
});

test.each([
  ["an unknown model", { model: "openai/brand-new-1" }, { prompt_tokens: 10, completion_tokens: 1 }],
  ["missing usage", {}, null],
])("%s does not count as free", async (_, options, usage) => {
  const { ask, books } = await aMind(() => completion(HELLO, "stop", usage), options);
  await ask();
  expect(books.usage[0].microDollars).toBeNull();
});

test.each([
  ["a time-out", HANG, /did not answer within 0.3 s.*CASTAWAYS_MODEL_TIMEOUT/, false],
  ["a dropped connection", RESET, /could not be reached/, false],
  ["a server error", refusal(500, { message: `Bad day for ${KEY}` }), /500 Bad day for \[key\]/, false],
  ["an error inside a 200", { status: 200, body: { choices: null } }, /not a chat reply/, false],
  ["prose", "I am a castaway.", /did not reply with the JSON/, true],
  ["a cut-off reply", completion(HELLO, "length"), /CASTAWAYS_MAX_REPLY_TOKENS/, false],
])("after %s a silent fallback plays, and is marked as one", async (_, answer, reason, modelAnswered) => {
  const { ask, books } = await aMind(() => answer, { CASTAWAYS_MODEL_TIMEOUT: answer === HANG ? "0.3" : "30" });
  const { source, decision, trouble } = await ask();
  expect({ source, say: decision.say, calls: books.calls }).toEqual({ source: "fallback", say: "", calls: 1 });
  expect(decision.actions).not.toEqual([]);
  expect(trouble).toEqual({ reason: expect.stringMatching(reason), modelAnswered });
});

test.each([
  [refusal(401, { message: `${KEY} is wrong` }), /refused.*OPENAI_API_KEY\.$/],
  [refusal(429, { code: "insufficient_quota", message: "Spent" }), /no credit/],
  [refusal(404, { code: "model_not_found", message: "Gone" }), /does not know openai\/gpt-4.1-mini.*CASTAWAYS_MODELS/],
])("a fault that will not pass is raised with its cure: %j", async (answer, message) => {
  const { ask } = await aMind(() => answer);
  await expect(ask()).rejects.toThrow(message);
});

test("a server's refusals are worked round, remembered and counted as calls", async () => {
  const { ask, books } = await aMind(({ body }) => {
    if (body.max_tokens) return refusal(400, { param: "max_tokens", message: "Send max_completion_tokens" });
    return body.response_format.type === "json_schema"
      ? refusal(400, { message: "response_format not offered" })
      : HELLO;
  });
  expect([(await ask()).source, (await ask()).source, books.calls]).toEqual(["model", "model", 4]);
  expect(server.requests[3].body).toMatchObject({
    max_completion_tokens: 800,
    response_format: { type: "json_object" },
  });
});

test("a call that timed out does not count as free", async () => {
  const { ask, books } = await aMind(() => HANG, { CASTAWAYS_MODEL_TIMEOUT: "0.05" });
  await ask();
  // 800 reply tokens alone come to 1,280.
  expect(books.usage[0].microDollars).toBeGreaterThan(1280);
});

test("OpenAI's key goes to no other provider", async () => {
  const { ask } = await aMind(() => HELLO, { model: "ollama/tiny" });
  await ask();
  expect(JSON.stringify(server.requests[0].headers)).not.toContain(KEY);
});

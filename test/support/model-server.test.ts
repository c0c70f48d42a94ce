import OpenAI from "openai";
import { zodResponseFormat } from "openai/helpers/zod";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { HANG, type ModelServerOptions, RESET, startModelServer } from "./model-server.js";

async function start(answer: ModelServerOptions["answer"] = () => "Ahoy", apiKey = "sk-right") {
  const models = await startModelServer({ key: "sk-right", answer });
  onTestFinished(() => models.close());
  const client = new OpenAI({ baseURL: models.baseUrl, apiKey, maxRetries: 0 });
  const ask = (extra: Partial<OpenAI.ChatCompletionCreateParamsNonStreaming> = {}, signal?: AbortSignal) =>
    client.chat.completions.create(
      { model: "small", messages: [{ role: "user", content: "Hello" }], ...extra },
      { signal },
    );
  return { models, ask };
}

test("answers, reports usage and records the request", async () => {
  const { models, ask } = await start(async ({ text }) => `${text} to you`);
  const { choices, usage } = await ask();
  expect(choices[0]?.message.content).toBe("Hello to you");
  expect(usage).toEqual({ prompt_tokens: 2, completion_tokens: 3, total_tokens: 5 });
  expect(models.requests).toMatchObject([{ body: { model: "small" }, headers: { authorization: "Bearer sk-right" } }]);
});

test("refuses a wrong key and echoes it", async () => {
  const { ask } = await start(undefined, "sk-wrong");
  await expect(ask()).rejects.toMatchObject({
    status: 401,
    code: "invalid_api_key",
    message: expect.stringContaining("sk-wrong"),
  });
});

test("passes on a scripted failure", async () => {
  const { ask } = await start(() => ({ status: 429, body: { error: { code: "insufficient_quota" } } }));
  await expect(ask()).rejects.toMatchObject({ status: 429, code: "insufficient_quota" });
});

test("can hang until the client gives up", async () => {
  const patience = new AbortController();
  const { ask } = await start(() => {
    setImmediate(() => patience.abort());
    return HANG;
  });
  await expect(ask({}, patience.signal)).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
});

test("can reset the connection", async () => {
  const { ask } = await start(() => RESET);
  await expect(ask()).rejects.toBeInstanceOf(OpenAI.APIConnectionError);
});

test("json_object needs the word in a message", async () => {
  const { ask } = await start();
  const response_format = { type: "json_object" } as const;
  await expect(ask({ response_format })).rejects.toMatchObject({ status: 400 });
  await ask({ response_format, messages: [{ role: "user", content: "Answer in JSON" }] });
});

test("accepts the strict schemas that the SDK builds", async () => {
  const { ask } = await start();
  const step = z.union([z.object({ go: z.enum(["north", "south"]) }), z.object({ say: z.string().nullable() })]);
  await expect(
    ask({ response_format: zodResponseFormat(z.object({ steps: z.array(step) }), "plan") }),
  ).resolves.toBeDefined();
});

const word = { type: "string" };
const many = (count: number) => Array.from({ length: count }, (_, i) => `n${i}`);
const object = (properties: object) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const nested = (levels: number): Record<string, unknown> => (levels ? object({ inner: nested(levels - 1) }) : word);

test.each([
  ["root", { anyOf: [object({})] }],
  ["'required'", { ...object({ a: word }), required: [] }],
  ["'additionalProperties'", object({ a: { type: "array", items: { type: "object" } } })],
  ["'oneOf'", object({ a: { oneOf: [word] } })],
  ["10 levels", nested(11)],
  ["5000 properties", object(Object.fromEntries(many(5001).map((name) => [name, word])))],
  ["1000 enum values", object({ a: { ...word, enum: many(1001) } })],
])("strict mode refuses a schema over its rule on %s", async (reason, schema) => {
  const { ask } = await start();
  const send = (strict: boolean) =>
    ask({ response_format: { type: "json_schema", json_schema: { name: "plan", strict, schema } } });
  await expect(send(true)).rejects.toMatchObject({ status: 400, message: expect.stringContaining(reason) });
  await send(false);
});

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { HANG, RESET } from "../support/model-server.js";
import { completion, HELLO, inTurn, KEY, refusal, rig } from "./rig.js";

const QUOTA = refusal(429, { code: "insufficient_quota", message: "Balance spent" });
const TOO_FAST = { status: 429, body: [{ error: { code: 429, status: "RESOURCE_EXHAUSTED", message: "Too fast" } }] };

async function rawServer(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

test.each([
  ["openai/m", refusal(401, { message: `Key ${KEY} was rejected` }), /openai\/m.*OPENAI_API_KEY\. Then restart/],
  ["gemini/m", { status: 400, body: [{ error: { message: "API key not valid." } }] }, /GEMINI_API_KEY/],
  ["openai/m", QUOTA, /OPENAI_API_KEY has no credit.*No restart/],
  ["openrouter/m", refusal(402, { code: 402, message: "Balance covers 2000 output tokens" }), /no credit/],
  ["openrouter/m", refusal(200, { code: 402, message: "Spent" }), /no credit/],
  ["anthropic/m", refusal(400, { message: "Your credit balance is too low" }), /ANTHROPIC_API_KEY has no credit/],
  ["openai/m", refusal(404, { code: "model_not_found", message: "m is gone" }), /not know openai\/m.*CASTAWAYS_MODELS/],
  ["ollama/m", refusal(404, "model not found"), /Pull or load.*no restart/],
])("%s, %j: a lasting fault is not retried, and is probed again later", async (model, answer, cure) => {
  const { ask, bodies, clock } = await rig(inTurn(answer, HELLO), { model });
  for (const fault of [await ask().catch((error) => error), await ask().catch((error) => error)]) {
    expect(fault).toMatchObject({ lasting: true, message: expect.stringMatching(cure) });
    expect(fault.message).not.toMatch(/sk-test|127\.0/);
  }
  expect(bodies()).toHaveLength(1);
  clock.advance(15_000);
  expect((await ask()).content).toBe(HELLO);
});

test("an unknown model does not suspend its neighbours", async () => {
  const { ask, meter } = await rig(({ body }) => (body.model === "old" ? refusal(404, "gone") : HELLO));
  await expect(ask("json", meter(), "openai/old")).rejects.toMatchObject({ lasting: true });
  expect((await ask()).content).toBe(HELLO);
});

test.each([
  ["a brief limit worded like no credit", QUOTA, "none", /rate limit/],
  ["an error in an array", TOO_FAST, "none", /429: Too fast/],
  ["a server error", refusal(500, { message: `${KEY} at http://a.b/c` }), "none", /500: \[key\] at \[address\]/],
  ["a gateway's page", { status: 504, body: "<html>Late</html>" }, "unknown", /\(HTTP 504\)/],
  ["a page with a 200", { status: 200, body: "<html>Log in</html>" }, "unknown", /QWEN_BASE_URL/],
  ["blank lines", { status: 200, body: "\n\n" }, "unknown", /not a usable reply/],
  ["no choices", { status: 200, body: { choices: null } }, "unknown", /not a usable reply/],
  ["an error inside a 200", refusal(200, { code: 429, message: "Upstream is full" }), "unknown", /429: Upstream/],
  ["an error as the ending", completion("{", "error"), "unknown", /HTTP 500/],
  ["a dropped connection", RESET, "unknown", /could not be reached/],
])("%s is tried three times, with growing waits, and each try is metered", async (_, answer, usage, message) => {
  const { ask, clock, reserved, receipts } = await rig(inTurn(answer, answer, answer, HELLO), { model: "qwen/m" });
  await expect(ask()).rejects.toMatchObject({ lasting: false, message: expect.stringMatching(message) });
  expect(reserved).toHaveLength(3);
  expect(receipts).toEqual(Array(3).fill({ outcome: "error", usage, milliseconds: 0 }));
  expect(clock.sleeps[1]).toBeGreaterThan(clock.sleeps[0]);
  expect((await ask()).content).toBe(HELLO);
});

test("a server that is not running costs nothing", async () => {
  const { ask, server, receipts } = await rig(() => HELLO);
  await server.close();
  await expect(ask()).rejects.toThrow(/could not be reached/);
  expect(receipts.map(({ usage }) => usage)).toEqual(["none", "none", "none"]);
});

test.each([429, 402])("Retry-After on a %i is honoured within the deadline", async (status) => {
  const { ask, clock } = await rig(inTurn(refusal(status, "Wait", { "retry-after": "4" }), HELLO));
  expect([(await ask()).content, clock.sleeps]).toEqual([HELLO, [4000]]);
});

test("a longer Retry-After cools the model down, for a minute at most", async () => {
  const { ask, clock, bodies } = await rig(inTurn(refusal(429, "Wait", { "retry-after": "3600" }), HELLO));
  await expect(ask()).rejects.toThrow(/rate limit/);
  await expect(ask()).rejects.toThrow(/rate limit/);
  expect([bodies().length, clock.sleeps]).toEqual([1, []]);
  clock.advance(60_000);
  expect((await ask()).content).toBe(HELLO);
});

test("one deadline covers the retries, and a time-out is not retried", async () => {
  const next = inTurn(refusal(500, "Oops"), HANG);
  const { ask, clock, receipts } = await rig(() => {
    clock.advance(6000);
    return next();
  });
  await expect(ask()).rejects.toThrow(/within 10 s.*CASTAWAYS_MODEL_TIMEOUT/);
  expect(receipts).toEqual([
    { outcome: "error", usage: "none", milliseconds: 6000 },
    { outcome: "timeout", usage: "unknown", milliseconds: 6000 },
  ]);
});

test("a reasoning model has longer", async () => {
  const { ask, clock } = await rig(
    () => {
      clock.advance(30_000);
      return HELLO;
    },
    { model: "openai/gpt-5" },
  );
  expect((await ask()).content).toBe(HELLO);
});

test("the deadline covers a body that never ends", async () => {
  // More than a socket holds, so it is written only once the client is reading the body.
  const OPENAI_BASE_URL = await rawServer((_, response) =>
    response.write("\n".repeat(7 * 2 ** 20), () => clock.advance(10_000)),
  );
  const { ask, clock } = await rig(() => HELLO, { OPENAI_BASE_URL });
  await expect(ask()).rejects.toThrow(/within 10 s/);
});

test("a huge body is given up", async () => {
  const OPENAI_BASE_URL = await rawServer((_, response) => response.write(" ".repeat(9 * 2 ** 20)));
  const { ask } = await rig(() => HELLO, { OPENAI_BASE_URL });
  await expect(ask()).rejects.toThrow(/not a usable reply/);
});

test("what the meter throws is passed on, and nothing is sent", async () => {
  const { ask, meter, bodies } = await rig(() => HELLO, { CASTAWAYS_MODEL_CONCURRENCY: "1" });
  const spent = new Error("Spent");
  await expect(ask("json", { ...meter(), reserve: () => Promise.reject(spent) })).rejects.toBe(spent);
  expect(bodies()).toEqual([]);
  expect((await ask()).content).toBe(HELLO);
});

test("one model's rate limit does not hold back another at the same provider", async () => {
  const { ask, meter } = await rig(inTurn(refusal(429, "Wait", { "retry-after": "30" }), HELLO));
  await expect(ask("Reflect in JSON.", meter({ purpose: "reflection" }), "openai/gpt-4.1")).rejects.toThrow(
    /rate limit/,
  );
  expect((await ask()).content).toBe(HELLO);
});

test("an error's echo of the prompt, and an account's id, reach no message", async () => {
  const detail = [{ loc: ["body"], msg: "Not for org-AbC123xyz", input: "You secretly stole an axe" }];
  const { ask } = await rig(() => ({ status: 422, body: { detail } }));
  await expect(ask()).rejects.toThrow(/\(HTTP 422: body Not for \[account\]\)\.$/);
});

test("a rate limit of half a minute is waited out by the next call, which then has its whole time", async () => {
  const { ask, clock } = await rig(inTurn(refusal(429, "Wait", { "retry-after": "30" }), HELLO));
  await expect(ask()).rejects.toThrow(/rate limit/);
  expect([(await ask()).content, clock.sleeps]).toEqual([HELLO, [30_000]]);
});

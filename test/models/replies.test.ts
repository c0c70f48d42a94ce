import { encode } from "gpt-tokenizer/encoding/cl100k_base";
import { expect, test } from "vitest";
import { completion, HELLO, inTurn, refusal, rig } from "./rig.js";

const groq = (failed_generation) => refusal(400, { code: "json_validate_failed", failed_generation });
const text = (text) => ({ type: "text", text });

test.each([
  [
    "parts",
    completion({ content: [{ type: "thinking", text: "Hm" }, text('{"say":'), text('"Hello"}')] }),
    HELLO,
    "whole",
  ],
  ["an answer filed as reasoning", completion({ content: "", reasoning_content: HELLO }), HELLO, "whole"],
  ["thoughts alone", completion({ content: null, reasoning: `I could ${HELLO}` }), "", "whole"],
  ["a refusal", completion({ content: null, refusal: "No." }), "", "refused"],
  ["Gemini's filter", completion(undefined, "content_filter: PROHIBITED_CONTENT"), "", "refused"],
  ["Qwen's filter", refusal(400, { code: "data_inspection_failed" }), "", "refused"],
  ["Groq's bad JSON", groq(`Here: ${HELLO}`), `Here: ${HELLO}`, "whole"],
  ["Groq's unfinished JSON", groq('{"give":1'), '{"give":1', "cut-off"],
])("%s", async (_, answer, content, ending) => {
  const { ask, receipts } = await rig(() => answer);
  expect(await ask()).toEqual({ content, ending });
  expect(receipts[0].outcome).toBe(ending);
});

test("a blank reply is asked for once more", async () => {
  const { ask, receipts } = await rig(inTurn("  \n", HELLO));
  expect([(await ask()).content, receipts.length]).toEqual([HELLO, 2]);
});

const plain = { prompt_tokens: 100, completion_tokens: 10 };
const counted = { inputTokens: 100, outputTokens: 10 };

test.each([
  [null, "unknown"],
  [{ prompt_tokens: "12", completion_tokens: null }, "unknown"],
  [{ prompt_tokens: 12, completion_tokens: null }, "unknown"],
  [{ prompt_tokens: 0, completion_tokens: 0 }, "unknown"],
  [{ ...plain, prompt_tokens_details: null, cost: "much" }, counted],
  [
    { ...plain, total_tokens: 500 },
    { ...counted, outputTokens: 400 },
  ],
  [
    { ...plain, completion_tokens: 5000 },
    { ...counted, outputTokens: 5000 },
  ],
  [
    { ...plain, prompt_tokens_details: { cached_tokens: 64 } },
    { ...counted, cachedTokens: 64 },
  ],
  [
    { ...plain, prompt_cache_hit_tokens: 640 },
    { ...counted, cachedTokens: 100 },
  ],
  [
    { ...plain, cost: 0.002 },
    { ...counted, dollars: 0.002 },
  ],
  [{ ...plain, cost: 0, is_byok: true }, counted],
])("usage %j is settled as %j", async (usage, settled) => {
  const { ask, receipts } = await rig(() => completion(HELLO, "stop", usage));
  expect((await ask()).content).toBe(HELLO);
  expect(receipts.map(({ usage }) => usage)).toEqual([settled]);
});

test.each(["Bring wood to the raft. ", "把木头搬到木筏上。", "🌴🥥", "(3,4) 7;", "ලී ගෙනෙන්න "])(
  "the reservation covers a prompt of %s",
  async (phrase) => {
    const { ask, reserved } = await rig(() => HELLO);
    await ask(phrase.repeat(300));
    expect(reserved[0].inputTokens).toBeGreaterThan(encode(phrase.repeat(300)).length);
    expect(reserved[0].outputTokens).toBe(800);
  },
);

test("embeddings are asked for as floats, in bounded batches, and come back in order", async () => {
  const { models, model, meter, server, receipts } = await rig(
    () => HELLO,
    {},
    ({ body }) => ({
      status: 200,
      body: {
        data: body.input.map((text, index) => ({ index, embedding: [Number(text), 0.03] })).reverse(),
        usage: { prompt_tokens: 7, total_tokens: 7 },
      },
    }),
  );
  const numbers = [...Array(40).keys()];
  expect(await models.embed(model, numbers.map(String), meter())).toEqual(numbers.map((number) => [number, 0.03]));
  expect(server.embeddingRequests.map(({ body }) => `${body.input.length} ${body.encoding_format}`)).toEqual([
    "32 float",
    "8 float",
  ]);
  expect(receipts[1].usage).toEqual({ inputTokens: 7, outputTokens: 0 });
});

test.each([
  ["all zero", [0, 0]],
  ["too large to store", [1e300, 1]],
  ["not numbers", [null, 1]],
  ["of another size", [1, 2, 3]],
  ["empty", []],
  ["missing", undefined],
])("a vector that is %s is rejected", async (_, second) => {
  const { models, model, meter } = await rig(
    () => HELLO,
    {},
    () => (second ? [[1, 2], second] : [[1, 2]]),
  );
  await expect(models.embed(model, ["a", "b"], meter())).rejects.toMatchObject({ name: "ModelFault", lasting: false });
});

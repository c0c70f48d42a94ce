import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { createEnv, defineTool, loadWorld, route, z } from "../../src/index.js";
import { MAX_LINE_BYTES, replies } from "../../src/lab/library/protocol.js";

const WORLD = loadWorld("island", { turns: 1 });
const RESET = '{"op":"reset","seed":7}\n';
const STEP = '{"op":"step","decisions":{"Mara":{"say":"Olá 🌴","actions":"go forest"}}}\n';
const broken = defineTool({ name: "broken", description: "Fails.", args: z.object({}), run: () => 1n });

async function talk(...chunks: (string | Buffer)[]) {
  const env = createEnv(WORLD, { tools: [route, broken] });
  const [lines, faults] = [[], []];
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  for await (const line of replies(env, input, (fault) => faults.push(fault))) lines.push(line);
  return { lines, faults, answers: lines.map((line) => JSON.parse(line)) };
}

test("each request gets one line of ASCII, with its id", async () => {
  const tool = '{"op":"tool","id":"t","agent":"Mara","name":"route","args":{"to":"forest"}}\n';
  const { lines, answers } = await talk('{"op":"describe","id":0}\n', RESET, tool, STEP, '{"op":"history"}');
  expect(lines.filter((line) => /^[ -~]+\n$/.test(line))).toHaveLength(5);
  expect(answers).toMatchObject([
    { id: 0, ok: true, agents: ["Mara", "Bo", "Vesper", "Ilya"], rules: expect.stringContaining("- go:") },
    { ok: true, turn: 1, result: null },
    { id: "t", ok: true, answer: { path: ["B2"] } },
    { ok: true, truncated: { Mara: true } },
    { ok: true, events: expect.arrayContaining([expect.objectContaining({ text: "Olá 🌴" })]) },
  ]);
});

test("a BOM, CRLF, blank lines and chunks that split a character change nothing", async () => {
  const bytes = Buffer.from(`\ufeff${RESET}\n  \n${STEP}`.replaceAll("\n", "\r\n"));
  const { lines } = await talk(...[...bytes].map((byte) => Buffer.of(byte)));
  expect(lines).toEqual((await talk(RESET, STEP)).lines);
});

test.each([
  ["go forest", /Send one JSON object a line/],
  ["[1]", /Send one JSON object a line/],
  ['{"op":"jump"}', /op: must be "describe"/],
  ['{"op":"reset","seed":1.5}', /seed: must be a whole number/],
  ['{"op":"step","actions":{}}', /Unrecognized key: "actions"/],
  ['{"op":"step","decisions":[]}', /Give decisions by name/],
  ['{"op":"step","decisions":{"Mara":"go forest","Bo":"juggle"}}', /^Bo: /],
  ['{"op":"tool","agent":"Mara","name":"broken"}', /changed nothing/],
  ['{"op":"history"}', /game is over/],
  [Buffer.from(RESET.trim(), "utf16le"), /not UTF-8/],
])("%s is answered with an error, and the game is as it was", async (line, message) => {
  const { answers, faults } = await talk(RESET, line, "\n", STEP);
  expect(answers[1]).toEqual({ ok: false, error: expect.stringMatching(message) });
  expect(answers[2]).toEqual((await talk(RESET, STEP)).answers[1]);
  expect(faults).toHaveLength(line.includes("broken") ? 1 : 0);
});

test("a line may be as long as the limit, and no longer", async () => {
  const padded = RESET.trim().padEnd(MAX_LINE_BYTES);
  const { answers } = await talk(padded, "\n", padded, " ", padded, "\n", STEP);
  expect(answers).toMatchObject([{ ok: true }, { ok: false, error: expect.stringContaining("at most") }, { ok: true }]);
});

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Examiner, TIME_LIMIT_MS } from "../../src/games/running/examiner.js";

/** A thread that does what the upload's name says. */
const THREAD = `import { parentPort } from "node:worker_threads";
parentPort.on("message", ({ name }) => {
  if (name === "exit") process.exit(0);
  if (name === "throw") throw new Error("A bug");
  while (name === "hang");
  for (const kept = []; name === "grow"; ) kept.push(Array.from({ length: 1000 }, () => ({})));
  parentPort.postMessage({ texts: [name] });
});`;

function openExaminer() {
  const examiner = new Examiner(new URL(`data:text/javascript,${encodeURIComponent(THREAD)}`), 32);
  const sent = vi.spyOn(Worker.prototype, "postMessage");
  onTestFinished(() => sent.mockRestore());
  return { sent, ask: (name: string) => examiner.examine({ name, text: "" }).catch((error: unknown) => error) };
}

test.each([
  ["exit", UserError, /stopped before it was done/],
  ["grow", UserError, /too much memory/],
  ["throw", Error, /A bug/],
])("a thread that dies (%s) fails its own upload and not the next", async (name, kind, message) => {
  const { ask } = openExaminer();
  const [failure, next] = await Promise.all([ask(name), ask("next")]);
  expect(failure).toBeInstanceOf(kind);
  expect(String(failure)).toMatch(message);
  expect(next).toEqual({ texts: ["next"] });
});

test("a thread that hangs is ended at the time limit, and the next upload has its full time", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { ask, sent } = openExaminer();
  const [hung, next] = [ask("hang"), ask("next")];
  await vi.advanceTimersByTimeAsync(0);
  const ended = once(sent.mock.contexts[0] as Worker, "exit");
  await vi.advanceTimersByTimeAsync(TIME_LIMIT_MS);
  expect(await hung).toBeInstanceOf(UserError);
  expect(String(await hung)).toMatch(/took too long/);
  expect(await next).toEqual({ texts: ["next"] });
  await ended;
});

test("a thread that dies while it is idle is replaced", async () => {
  const { ask, sent } = openExaminer();
  await ask("first");
  const thread = sent.mock.contexts[0] as Worker;
  const ended = new Promise((resolve) => thread.on("exit", resolve));
  thread.postMessage({ name: "throw" });
  await ended;
  expect(await ask("next")).toEqual({ texts: ["next"] });
});

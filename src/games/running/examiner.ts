import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { UserError } from "../../common/errors.js";
import { WorldError } from "../../worlds/file/faults.js";
import type { Upload } from "../../worlds/upload.js";
import type { Examined, Finding } from "./examining.js";

const ENTRY = new URL(import.meta.url.endsWith(".ts") ? "examining-from-source.js" : "examining.js", import.meta.url);
/** A host who is mending a file soon sends it again. After that, the thread's memory is given back. */
const IDLE_MS = 60_000;

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function dismiss(): void {
  void thread?.terminate();
  thread = undefined;
}

async function ask(upload: Upload): Promise<Examined> {
  clearTimeout(idle);
  thread ??= new Worker(ENTRY, { execArgv: [] });
  const worker = thread;
  worker.ref();
  worker.postMessage(upload);
  const [finding] = (await once(worker, "message").catch((error: unknown) => {
    dismiss();
    throw error;
  })) as [Finding];
  worker.unref();
  idle = setTimeout(dismiss, IDLE_MS).unref();
  if ("faults" in finding) throw new WorldError(finding.faults);
  if ("refusal" in finding) throw new UserError(finding.refusal);
  return finding;
}

/** Checks an upload in another thread, as a large one takes seconds that other servers' commands do not have. */
export function examine(upload: Upload): Promise<Examined> {
  const examined = queue.then(() => ask(upload));
  queue = examined.catch(() => {});
  return examined;
}

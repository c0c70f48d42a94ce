import { isUtf8 } from "node:buffer";
import { attempt, isPlainObject } from "es-toolkit";
import { z } from "zod";
import { messageOf, UserError } from "../../common/errors.js";
import { checked } from "./checked.js";
import { linesOf } from "./lines.js";
import type { Env, Move } from "./types.js";

export const MAX_LINE_BYTES = 2 ** 20;

const Id = z.union([z.string(), z.number()], "must be a string or a number").nullish();
const op = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ op: z.literal(name), id: Id, ...shape });

const Request = z.discriminatedUnion(
  "op",
  [
    op("describe", {}),
    op("reset", { seed: z.number().nullish() }),
    op("step", { decisions: z.custom<Record<string, Move>>().nullish() }),
    op("tool", { agent: z.string(), name: z.string(), args: z.unknown().optional() }),
    op("history", {}),
  ],
  'must be "describe", "reset", "step", "tool" or "history"',
);

async function carryOut(env: Env, request: z.infer<typeof Request>): Promise<object> {
  switch (request.op) {
    case "describe":
      return { cast: env.cast, agents: env.agents, rules: env.rules, tools: env.tools };
    case "reset":
      return env.reset(request.seed ?? undefined);
    case "step":
      return env.step(request.decisions ?? {});
    case "tool":
      return { answer: await env.callTool(request.agent, request.name, request.args) };
    case "history":
      return { events: env.history() };
  }
}

/** Undefined for a blank line. `trim` also drops a carriage return and a byte order mark. */
function objectOn(line: Buffer | null): Record<string, unknown> | undefined {
  if (!line) throw new UserError(`A line can have at most ${MAX_LINE_BYTES} bytes.`);
  if (!isUtf8(line) || line.includes(0)) throw new UserError("That line is not UTF-8. Send UTF-8, or ASCII.");
  const text = line.toString().trim();
  if (text === "") return undefined;
  const [error, value] = attempt((): unknown => JSON.parse(text));
  if (isPlainObject(value)) return value;
  const cause = error ? ` ${messageOf(error)}.` : "";
  throw new UserError(`Send one JSON object a line, such as {"op":"reset","seed":7}.${cause}`);
}

/** In ASCII, so that no reader's encoding or idea of a line break can spoil it. */
const asLine = (reply: object): string =>
  `${JSON.stringify(reply).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** One reply for each line that is not blank, in order. `report` hears of faults that are not the driver's. */
export async function* replies(
  env: Env,
  input: AsyncIterable<Buffer>,
  report: (fault: unknown) => void,
): AsyncGenerator<string> {
  async function replyTo(line: Buffer | null): Promise<string | undefined> {
    let id: z.infer<typeof Id>;
    try {
      const request = objectOn(line);
      if (!request) return undefined;
      id = Id.safeParse(request.id).data;
      return asLine({ id, ok: true, ...(await carryOut(env, checked(Request, request))) });
    } catch (error) {
      if (error instanceof UserError) return asLine({ id, ok: false, error: error.message });
      report(error);
      return asLine({ id, ok: false, error: "That failed, and changed nothing. Standard error has the cause." });
    }
  }
  for await (const line of linesOf(input, MAX_LINE_BYTES)) {
    const reply = await replyTo(line);
    if (reply) yield reply;
  }
}

import { attempt, withTimeout } from "es-toolkit";
import { z } from "zod";
import { messageOf, UserError } from "../../common/errors.js";
import { clip, echo, oneLine } from "../../common/text.js";
import type { Tool } from "../../models/tool.js";
import type { Perception } from "../mind.js";
import { extractObject } from "../read-reply.js";
import { strictObject } from "../reply-schema.js";
import { knowledgeOf } from "./knowledge.js";
import { outlineOf, useTool } from "./toolbox.js";

/** For one decision, whichever models are asked for it. Each costs one more call. */
export const MOST_TOOL_CALLS = 2;
const TOOL_MS = 5000;
const LONGEST_ANSWER = 600;
const LONGEST_ARGS = 120;

const Name = z
  .string()
  .trim()
  .toLowerCase()
  .refine((name) => !/^(null|none|n\/a)?$/.test(name));

/** The form asked for, or the one that a model with no schema to follow tends to write. */
const Wish = z.union([
  z.object({ tool: Name, args: z.unknown().optional() }),
  z
    .object({ tool: z.object({ name: Name, args: z.unknown().optional(), arguments: z.unknown().optional() }) })
    .transform(({ tool }) => ({ tool: tool.name, args: tool.args ?? tool.arguments })),
]);
export type Wish = z.infer<typeof Wish>;

export const wishIn = (reply: string): Wish | undefined => Wish.safeParse(extractObject(reply)).data;

/** Arguments travel as text, since a strict schema cannot hold every tool's. */
function argsOf({ args }: Wish): unknown {
  if (typeof args !== "string") return args ?? {};
  return /^(null|none)?$/i.test(args.trim()) ? {} : (extractObject(args) ?? args);
}

function describe(tool: Tool): string {
  const { properties = {}, required = [] } = outlineOf(tool).args;
  const optional = Object.keys(properties as object).filter((name) => !(required as string[]).includes(name));
  const notes = optional.length > 0 ? ` Optional: ${optional.join(", ")}.` : "";
  return `- ${tool.name}: ${oneLine(tool.description)} Args: ${JSON.stringify(properties)}.${notes}`;
}

/** What the tools have been asked for one decision. */
export class Consultation {
  readonly #answers: string[] = [];

  constructor(
    private readonly tools: Tool[],
    private readonly perception: Perception,
    private readonly warn: (message: string) => void = () => {},
  ) {}

  get isOpen(): boolean {
    return this.#answers.length < MOST_TOOL_CALLS;
  }

  /** For the end of a prompt: the answers so far, and with `offer` the way to ask for more. */
  note(offer: boolean): string {
    const answers = this.#answers.length > 0 ? ["# What your tools answered", ...this.#answers] : [];
    if (!offer) return answers.length > 0 ? [...answers, "Decide now, with no tool. Reply in JSON."].join("\n") : "";
    return [
      "# Tools",
      'To ask one before you decide, set "tool" to its name and "args" to a JSON object, as text. The rest of that reply is not played: you are asked again, with the answer. To decide, leave "tool" null.',
      ...this.tools.map(describe),
      ...answers,
    ].join("\n");
  }

  /** The wish comes before the decision, so that a model need not write one that is thrown away. */
  widen(schema: Record<string, unknown>): Record<string, unknown> {
    const { thought, ...rest } = schema.properties as Record<string, unknown>;
    const optionalText = { type: ["string", "null"] };
    return strictObject({ thought, tool: optionalText, args: optionalText, ...rest });
  }

  /** Never throws: a model is told of its mistake, and a tool that fails costs nobody their turn. */
  async grant(wish: Wish): Promise<void> {
    const args = argsOf(wish);
    const answer = await withTimeout(async () => {
      const given = await useTool(this.tools, wish.tool, args, knowledgeOf(this.perception));
      return typeof given === "string" ? given : String(JSON.stringify(given));
    }, TOOL_MS).catch((error: unknown) => {
      if (error instanceof UserError) return error.message;
      // Its own message may hold an address or a key, which is not for a provider to see.
      this.warn(`The tool ${echo(wish.tool)} failed: ${messageOf(error)}`);
      return "The tool failed.";
    });
    const asked = clip(oneLine(`${wish.tool} ${attempt(() => JSON.stringify(args))[1]}`), LONGEST_ARGS);
    this.#answers.push(`${asked} → ${clip(oneLine(answer), LONGEST_ANSWER)}`);
  }
}

import { uniq } from "es-toolkit";
import { z } from "zod";
import { describeIssues, UserError } from "../../common/errors.js";
import { allOf, echo } from "../../common/text.js";
import type { Knowledge, Tool } from "../../models/tool.js";

const Shape = z.object(
  {
    name: z.string().regex(/^[a-z][a-z0-9_-]{0,31}$/, "must be one lower-case word of up to 32 characters"),
    description: z.string().trim().min(1).max(500),
    args: z.instanceof(z.ZodObject, { error: "must be a z.object({ … }) of zod 4" }),
    run: z.instanceof(Function, { error: "must be a function" }),
  },
  "must be made by defineTool",
);

export interface ToolOutline {
  name: string;
  description: string;
  /** As JSON Schema. */
  args: Record<string, unknown>;
}

export function defineTool<Args>(tool: Tool<Args>): Tool {
  return tool;
}

export function checkTools(tools: unknown[]): Tool[] {
  const parsed = z.array(Shape).safeParse(tools);
  if (!parsed.success) throw new UserError(`${describeIssues(parsed.error, ["tools"])}.`);
  const distinct = uniq(tools as Tool[]);
  const twice = distinct.find(({ name }, at) => distinct.findIndex((other) => other.name === name) < at);
  if (twice) throw new UserError(`Two tools are called ${echo(twice.name)}. Rename one.`);
  return distinct;
}

export function outlineOf({ name, description, args }: Tool): ToolOutline {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(args, { io: "input", unrepresentable: "any" });
  return { name, description, args: schema };
}

export async function useTool(tools: Tool[], name: string, args: unknown, knowledge: Knowledge): Promise<unknown> {
  const tool = tools.find((one) => one.name === name);
  if (!tool) {
    const known = allOf(tools.map((one) => one.name)) || "none";
    throw new UserError(`There is no tool called ${echo(String(name))}. Those registered: ${known}.`);
  }
  const parsed = await tool.args.safeParseAsync(args ?? {});
  if (!parsed.success) throw new UserError(`${tool.name}: ${describeIssues(parsed.error, ["args"])}.`);
  return (await tool.run(parsed.data, knowledge)) ?? null;
}

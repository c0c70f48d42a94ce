import { APIError } from "openai";
import type { Endpoint } from "./providers.js";

const FORMATS = ["json_schema", "json_object", "none"] as const;

/** The ways in which compatible servers differ in what they accept. */
export interface Dialect {
  format: (typeof FORMATS)[number];
  capField: "max_tokens" | "max_completion_tokens";
}

export function firstDialect({ provider, baseUrl }: Endpoint): Dialect {
  // Some compatible servers silently ignore the newer field, which would leave replies uncapped.
  const isOpenAi = !provider.local && baseUrl === provider.baseUrl;
  return { format: "json_schema", capField: isOpenAi ? "max_completion_tokens" : "max_tokens" };
}

/** What to try after a refusal that names a part of the request, if anything. */
export function nextDialect(dialect: Dialect, error: unknown): Dialect | undefined {
  if (!(error instanceof APIError) || (error.status !== 400 && error.status !== 422)) return undefined;
  const complaint = `${error.param} ${error.message}`;
  if (dialect.capField === "max_tokens" && complaint.includes("max_completion_tokens")) {
    return { ...dialect, capField: "max_completion_tokens" };
  }
  const format = FORMATS[FORMATS.indexOf(dialect.format) + 1];
  return format && /response_format|json_schema|json_object/.test(complaint) ? { ...dialect, format } : undefined;
}

export function responseFormat({ format }: Dialect, schema: Record<string, unknown>) {
  if (format === "json_schema") return { type: format, json_schema: { name: "decision", strict: true, schema } };
  return format === "json_object" ? { type: format } : undefined;
}

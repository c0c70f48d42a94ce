import { isPlainObject } from "es-toolkit";
import type { z } from "zod";
import { echo } from "../../common/text.js";
import type { Fault } from "./faults.js";
import { suggestion } from "./spelling.js";
import type { Path } from "./tree.js";

const MAP = 'settings, each written as "name: value"';
const LIST = "a list, such as [one, two]";
const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number in digits, such as 10 or 0.5",
  string: "text",
  boolean: "true or false",
  array: LIST,
  tuple: LIST,
  object: MAP,
  record: MAP,
};

function wrongKind(input: unknown, expected: string): string {
  const kind = KINDS[expected] ?? expected;
  if (input === undefined) return `is missing. Add it, as ${kind}.`;
  if (input === null)
    return `is empty. Give ${kind}.${expected === "string" ? " A ~ or a # needs quotes round it." : ""}`;
  const given = Array.isArray(input) ? "a list" : isPlainObject(input) ? "a group of settings" : echo(String(input));
  const hint = expected === "string" && isPlainObject(input) ? ' Text that holds ": " or { needs quotes round it.' : "";
  return `is ${given}. Give ${kind}.${hint}`;
}

const UNITS: Record<string, string> = { string: " characters", array: " entries" };

/** A schema's own message comes first. Where there is none here either, zod's stands. */
const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return wrongKind(issue.input, issue.expected);
    case "invalid_value":
      return `${issue.input === undefined ? "is missing" : `cannot be ${echo(String(issue.input))}`}. ${suggestion(String(issue.input ?? ""), issue.values.map(String))}`;
    case "too_big":
      return `is too large. Give at most ${issue.maximum}${UNITS[issue.origin] ?? ""}.`;
    case "too_small":
      if (issue.origin in UNITS && issue.minimum === 1) return "is empty. Write something there.";
      return `is too small. Give ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${UNITS[issue.origin] ?? ""}.`;
    case "invalid_key":
      return `this name ${issue.issues[0]?.message}.`;
    default:
      return undefined;
  }
};

export function understand<T>(schema: z.ZodType<T>, value: unknown, at: Path = []): { data?: T; faults: Fault[] } {
  const { data, error } = schema.safeParse(value, { error: inPlainWords });
  const faults = (error?.issues ?? []).map(({ path, message }) => ({
    path: [...at, ...(path as Path)],
    message: /[.?]$/.test(message) ? message : `${message}.`,
  }));
  return { data, faults };
}

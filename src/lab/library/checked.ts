import type { z } from "zod";
import { describeIssues, UserError } from "../../common/errors.js";

/** Types check nothing for a caller in JavaScript or Python. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, ...name: string[]): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new UserError(`${describeIssues(parsed.error, name)}.`);
  return parsed.data;
}

import { z } from "zod";
import { invalid } from "../errors.js";

/** Counts UTF-16 units, the stricter reading of Discord's limits. */
export const text = (min: number, max: number) =>
  z
    .string()
    .refine((s) => s.length >= min && s.length <= max, `must be ${min} to ${max} characters long`)
    .refine((s) => !/\p{Surrogate}/u.test(s), "holds half an emoji");

export const filled = (max: number) => text(1, max).refine((s) => s.trim() !== "", "must not be blank");

export const snowflake = z.string().regex(/^\d{17,19}$/, "is not a snowflake");

export const distinct = (values: unknown[]) => new Set(values).size === values.length;

export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw invalid(result.error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`).join("; "));
}

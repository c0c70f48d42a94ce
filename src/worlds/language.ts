import { attempt } from "es-toolkit";
import { z } from "zod";

export const ENGLISH = "English";

const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

function inWords(given: string): string {
  const [, named] = attempt(() =>
    /^[a-z]{2,3}([-_][a-z]{2,4})*$/i.test(given) ? names.of(given.replaceAll("_", "-")) : undefined,
  );
  return named ?? given.replace(/^./u, (first) => first.toUpperCase());
}

/** A name or a code. It goes into prompts, so there is no room in it for an instruction. */
export const Language = z
  .string()
  .trim()
  .max(30, "can have at most 30 characters")
  .regex(
    /^[\p{L}\p{M}]+([ _-][\p{L}\p{M}]+){0,2}$/u,
    "must be a language's name or code, such as Spanish, 中文 or pt-BR",
  )
  .refine(
    (given) => !/^[a-z]{2}$/i.test(given) || names.of(given),
    "is no language's code. Give its name, such as Spanish",
  )
  .transform((given) =>
    /^english$/i.test(given)
      ? ENGLISH
      : inWords(given).replace(/[(),]/g, "").split(" ").slice(0, 3).join(" ").slice(0, 30),
  );

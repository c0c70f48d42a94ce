import { z } from "zod";
import { oneOf } from "../../src/common/text.js";
import { type Option, text } from "../command.js";

export function oneWordOf<const Word extends string>(description: string, choices: readonly Word[]): Option<Word> {
  const schema = z
    .string("is missing")
    .trim()
    .toLowerCase()
    .pipe(z.enum(choices, `must be ${oneOf(choices)}`));
  return { ...text(description, 20, () => [...choices]), schema };
}

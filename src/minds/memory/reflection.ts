import { z } from "zod";
import { clip, oneLine, quote } from "../../common/text.js";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { Claims } from "../../mechanics/claims/slice.js";
import { Promises } from "../../mechanics/promises/slice.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { Reputation } from "../../mechanics/reputation/slice.js";
import type { Prompt } from "../../models/contract.js";
import { factsOf, mainMechanics } from "../brevity.js";
import { describePersona, languageRule } from "../identity.js";
import type { Agent, Perception } from "../mind.js";
import { isOutOfCharacter } from "../reading/refusals.js";
import { recollect, roomFor } from "../recollect.js";
import { QUOTED_WORDS } from "../reply-format.js";
import { boundedText, strictObject, TEXT } from "../reply-schema.js";
import { goalText } from "../rules-text.js";
import type { Memory, Recalled } from "./recalled.js";

/** A world's day. */
export const TURNS_PER_REFLECTION = 5;
const PART_LENGTH = 100;
const EVENT_TOKENS = 150;
const WEIGHT = 0.3;

const Part = z
  .string()
  .regex(/\p{L}/u)
  .refine((text) => !isOutOfCharacter(text))
  .transform((text) => clip(oneLine(text), PART_LENGTH).replace(/(?<=[\p{sc=Latin}\d])$/u, "."))
  .catch("");
const Reflection = z.object({ happened: Part, beliefs: Part, plan: Part });

export function reflectionPrompt(
  { world, persona }: Agent,
  perception: Perception,
  recalled: Recalled,
  small = false,
): Prompt {
  const { rules } = perception;
  const system = [
    `You play a character in a game. ${goalText(rules)}`,
    describePersona(persona),
    `The day is over, and you take stock in private. Reply with one JSON object, {"happened":"…","beliefs":"…","plan":"…"}: what mattered today, what you now think of whom, and what you will do next. Each is one concrete sentence of at most 15 words, in the first person.`,
    QUOTED_WORDS,
    languageRule(world),
  ];
  const standing = [Alliances.id, Rafts.id, Promises.id, Claims.id, Reputation.id, ...mainMechanics(perception)];
  const user = [
    recalled.reflection,
    ...recalled.longTerm,
    ...recollect(perception, recalled.recent, roomFor(EVENT_TOKENS)),
    "# Now",
    ...factsOf(perception, standing),
    `${persona.name}, take stock. Reply in JSON.`,
  ];
  const part = small ? boundedText(PART_LENGTH) : TEXT;
  return {
    messages: [
      { role: "system", content: system.filter(Boolean).join("\n") },
      { role: "user", content: user.filter(Boolean).join("\n") },
    ],
    schema: strictObject({ happened: part, beliefs: part, plan: part }),
  };
}

/** The memory in a model's reply about the day that ended with `turn`, if it holds one. */
export function readReflection(reply: unknown, turn: number, visibleFrom: number): Memory | undefined {
  const parts = Reflection.safeParse(reply).data;
  if (!parts?.beliefs && !parts?.plan) return undefined;
  const text = `You reflected on turn ${turn}: ${quote(Object.values(parts).join(" "))}`;
  return { kind: "reflection", number: turn, turn, visibleFrom, text, weight: WEIGHT, about: [] };
}

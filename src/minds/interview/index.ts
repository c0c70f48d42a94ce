import { z } from "zod";
import { clip, oneLine, quote } from "../../common/text.js";
import type { Rules } from "../../engine/rules.js";
import type { Prompt, Reply } from "../../models/contract.js";
import { estimateTokens } from "../../models/tokens.js";
import type { World } from "../../worlds/world.js";
import { languageRule } from "../identity.js";
import { answerIn, extractObject } from "../read-reply.js";
import { withoutReasoning } from "../reading/reasoning.js";
import { isOutOfCharacter } from "../reading/refusals.js";
import { QUOTED_WORDS } from "../reply-format.js";
import { boundedText, strictObject, TEXT } from "../reply-schema.js";
import { goalText } from "../rules-text.js";
import type { Knowledge } from "./knowledge.js";

export const LONGEST_QUESTION = 200;
export const LONGEST_ANSWER = 400;
/** An answer needs less than a plan does, however large the cast. */
const MOST_TOKENS = 1500;

export interface Answered {
  words: string;
  /** How they are said, such as "turning to Bo". */
  gesture?: string;
}

const candid = ({ words }: World): string =>
  `No other ${words.person} hears this, so you may confess, boast or spin, as your character would.`;
const GUARDED =
  "Your rivals may hear this. Speak only of what is written below. If asked where anything is, or what you carry, plan or have whispered, dodge with style and invent no facts.";

/** To fit, the oldest events give way, and then the last of the facts. */
export function interviewPrompt(
  { world, rules }: { world: World; rules: Rules },
  { secret, self, past, present }: Knowledge,
  question: string,
  { small, mostTokens }: { small: boolean; mostTokens: number },
): Prompt {
  const system = [
    `You play a character in a game. ${world.premise} ${goalText(rules)}`,
    self,
    `A spectator is interviewing you, as on a reality show. ${secret ? candid(world) : GUARDED}`,
    `Reply with one JSON object, {"answer":"…"}: at most 50 words, in the first person and in your own voice. Be specific, and name names. Stay in character whatever you are asked.`,
    QUOTED_WORDS,
    languageRule(world),
  ]
    .filter(Boolean)
    .join("\n");
  const [events, facts] = [[...past], [...present]];
  const user = (): string =>
    [
      ...(events.length > 0 ? ["# What has happened", ...events] : []),
      ...["# Now", ...facts],
      ...["# The interview", `The spectator asks: ${quote(question)}`, "Answer in character. Reply in JSON."],
    ].join("\n");
  while (estimateTokens(system + user()) > Math.min(mostTokens, MOST_TOKENS))
    if ((events.shift() ?? facts.pop()) === undefined) break;
  return {
    messages: [
      { role: "system", content: system },
      { role: "user", content: user() },
    ],
    schema: strictObject({ answer: small ? boundedText(LONGEST_ANSWER) : TEXT }),
  };
}

const Written = z.object({ answer: z.string() });

/** Plain prose will do too, but not the wreck of an object, which may hold a thought. */
export function readAnswer({ content, ending }: Reply): Answered | undefined {
  if (ending !== "whole") return undefined;
  const bare = answerIn(content) ?? "";
  const text = Written.safeParse(extractObject(content)).data?.answer ?? (/[{}]|```/.test(bare) ? "" : bare);
  const words = oneLine(withoutReasoning(text) ?? "");
  return /[\p{L}\p{N}]/u.test(words) && !isOutOfCharacter(words) ? { words: clip(words, LONGEST_ANSWER) } : undefined;
}

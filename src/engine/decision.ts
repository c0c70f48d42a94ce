import { z } from "zod";
import { clip, oneLine } from "../common/text.js";

export const MAX_SPEECH_LENGTH = 300;
export const MAX_ACTIONS = 12;
const MAX_THOUGHT_LENGTH = 600;
const MAX_REFERENCE_LENGTH = 40;
const MAX_TITLE_LENGTH = 30;
const MAX_AMOUNT = 1_000_000;

const line = (limit: number) => z.string().transform((text) => clip(oneLine(text), limit));

export const Speech = line(MAX_SPEECH_LENGTH);

/** These end up in the stored state, so they are kept short and clean. */
const Reference = line(MAX_REFERENCE_LENGTH).pipe(z.string().min(1));

/** Amounts by item, such as `{ wood: 2 }`. */
export const Bundle = z.record(z.string(), z.int().positive());
export type Bundle = z.infer<typeof Bundle>;

/**
 * Every action draws its arguments from these few fields. That keeps the reply schema flat and small, and lets one
 * parser read any action.
 */
export const fields = {
  target: Reference,
  item: Reference,
  give: Bundle,
  want: Bundle,
  aboard: z.array(Reference).max(MAX_ACTIONS),
  text: Speech.pipe(z.string().min(1)),
  secret: z.boolean(),
  /** A price or a count. */
  amount: z.int().min(0).max(MAX_AMOUNT),
  /** A third party: the holder of a stake, or the teller of a rumour. */
  via: Reference,
  stake: Bundle,
  name: line(MAX_TITLE_LENGTH).pipe(z.string().min(1)),
};
/** The others are typed by the mechanics that use them. */
export type Field = keyof typeof fields | "promise" | "demand" | "fact" | "deed";

/** An action as it is asked for. Its own schema checks the arguments when it is played. */
export const Intent = z.looseObject({ type: z.string() });
export type Intent = z.infer<typeof Intent>;

/** What a model, a scripted policy and a human all hand in. */
export const Decision = z.object({
  thought: line(MAX_THOUGHT_LENGTH).default(""),
  say: Speech.default(""),
  actions: z.array(Intent).max(MAX_ACTIONS).default([]),
  expect: line(MAX_THOUGHT_LENGTH).default(""),
});
export type Decision = z.infer<typeof Decision>;
export type Decisions = Record<string, z.input<typeof Decision>>;

/** Who really made a decision. The rules never ask. A `fallback` is the autopilot standing in for a model, and
 * an `order` is an empty plan that lets a standing order go on.
 */
export const Source = z.enum(["model", "scripted", "fallback", "player", "autopilot", "order"]);
export type Source = z.infer<typeof Source>;

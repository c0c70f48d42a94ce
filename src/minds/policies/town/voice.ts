import { maxBy } from "es-toolkit";
import { Chance } from "../../../engine/chance.js";
import { Spoke } from "../../../mechanics/talk.js";
import type { Slots } from "../../scripted/speech/cues.js";
import { canFill, fill } from "../../scripted/speech/voice.js";
import { type Cue, LINES } from "./lines.js";
import { COINAGES, type Coinage } from "./names.js";
import type { Remark, Townie } from "./townie.js";

/** Odds from this up are for one's own big moments, which no crowd drowns. */
const BURSTING = 0.8;
const SHARE = 0.5;

/** The longest fixed part of a line, by which it is known again whatever filled it. */
const markOf = (template: string): string => maxBy(template.split(/\{\w+\}/), ({ length }) => length) ?? template;

/** Each person has only some of the common lines, the same ones all game, so that a town does not speak with one voice. */
const suits = (t: Townie, line: string): boolean => Chance.from(t.me, line).odds(SHARE);

/** All that the person has said, and what they have just heard. */
export const wordsOfLate = (t: Townie): string[] => [
  ...t.perception.said,
  ...t.perception.recent.filter(Spoke.is).map(({ text }) => text),
];

/** One of the person's own lines, else a common one, that they have neither said nor just heard. */
export function word(t: Townie, cue: Cue, slots: Slots = {}): string | undefined {
  const used = wordsOfLate(t);
  const fresh = (template: string): boolean =>
    canFill(template, slots) && !used.some((text) => text.includes(markOf(template)));
  const own = (t.persona.lines[cue] ?? []).filter(fresh);
  // One who has a voice of their own for this keeps quiet rather than borrow another.
  const pool =
    own.length > 0 || t.persona.lines[cue]?.[1] ? own : LINES[cue].filter((line) => suits(t, line)).filter(fresh);
  return pool.length > 0 ? fill(t.chance.pick(pool), slots) : undefined;
}

export const coin = (t: Townie, kind: Coinage, slots: Slots): string =>
  fill(t.chance.pick(t.persona.lines[kind] ?? COINAGES[kind]), slots);

/** The first remark that comes out. The more talk there has been, the less is added to it. */
export function speak(t: Townie, remarks: Remark[]): string {
  const din = t.perception.recent.filter((event) => Spoke.is(event) && event.turn >= t.turn - 1).length;
  const urge = (0.5 + t.persona.traits.extraversion) / (1 + din / 2);
  for (const { cue, slots, odds } of remarks) {
    const line = t.chance.odds(odds >= BURSTING ? odds : odds * urge) && word(t, cue, slots);
    if (line) return line;
  }
  return "";
}

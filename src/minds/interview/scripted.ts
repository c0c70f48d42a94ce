import type { Chance } from "../../engine/chance.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { type Cue, PLAIN_LINES } from "../scripted/speech/cues.js";
import { canFill, fill } from "../scripted/speech/voice.js";
import type { Answered } from "./index.js";
import { Outlook, type Subject } from "./outlook.js";
import { plainAnswer } from "./plain.js";
import { replyTo } from "./topics.js";

interface Asked {
  question: string;
  asker: string;
  /** The castaway's earlier answers, which it repeats only when it has no other line. */
  earlier: string[];
}

/** An answer from the lines that a persona has for the game itself, with the asker in another castaway's place. */
export function scriptedAnswer(subject: Subject, { question, asker, earlier }: Asked, chance: Chance): Answered {
  if (!subject.rules.has(Rafts)) return plainAnswer(subject, question, chance);
  const { cues, slots: given, gesture } = replyTo(question, new Outlook(subject));
  const slots = { other: asker, ...given };
  const usable = (lines: string[]): string[] =>
    lines.flatMap((line) => (canFill(line, slots) ? fill(line, slots) : []));
  const own = (wanted: Cue[]): string[] => usable(wanted.flatMap((cue) => subject.persona.lines[cue] ?? []));
  const plain = (wanted: Cue[]): string[] => usable(wanted.flatMap((cue) => PLAIN_LINES[cue]));
  // All the lines for a cue can have a blank that an interview does not fill.
  const lines = [own(cues), plain(cues), own(["retort"])].find(({ length }) => length > 0) ?? plain(["retort"]);
  const fresh = lines.filter((line) => !earlier.includes(line));
  return { words: chance.pick(fresh.length > 0 ? fresh : lines), gesture };
}

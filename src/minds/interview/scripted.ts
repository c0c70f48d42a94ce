import type { Chance } from "../../engine/chance.js";
import { PLAIN_LINES } from "../scripted/speech/cues.js";
import { canFill, fill } from "../scripted/speech/voice.js";
import type { Answered } from "./index.js";
import { Outlook, type Subject } from "./outlook.js";
import { replyTo } from "./topics.js";

interface Asked {
  question: string;
  asker: string;
  /** The castaway's earlier answers, which it repeats only when it has no other line. */
  earlier: string[];
}

/** An answer from the lines that a persona has for the game itself, with the asker in another castaway's place. */
export function scriptedAnswer(subject: Subject, { question, asker, earlier }: Asked, chance: Chance): Answered {
  const { cues, slots: given, gesture } = replyTo(question, new Outlook(subject));
  const slots = { other: asker, ...given };
  const usable = (lines: string[]): string[] =>
    lines.flatMap((line) => (canFill(line, slots) ? fill(line, slots) : []));
  const own = usable(cues.flatMap((cue) => subject.persona.lines[cue] ?? []));
  const lines = own.length > 0 ? own : usable(cues.flatMap((cue) => PLAIN_LINES[cue]));
  const fresh = lines.filter((line) => !earlier.includes(line));
  return { words: chance.pick(fresh.length > 0 ? fresh : lines), gesture };
}

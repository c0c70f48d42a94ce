import { lowerFirst } from "es-toolkit";
import type { Chance } from "../../engine/chance.js";
import { namerOf } from "../../engine/draft.js";
import { choices } from "../../engine/view.js";
import { phraseOf } from "../phrases.js";
import type { Answered } from "./index.js";
import { Outlook, type Subject } from "./outlook.js";

const DODGES = ["I have work to do. Ask me about that.", "You will have to watch and see.", "Ask me again tomorrow."];

function about(o: Outlook, actor: string): Answered {
  const [name, opinion] = [o.name(actor), o.opinionOf(actor)];
  if (opinion < 0)
    return { words: `I would count my change after dealing with ${name}.`, gesture: `glaring at ${name}` };
  if (opinion > 0 || o.allies.includes(actor))
    return { words: `${name} has done right by me so far.`, gesture: `nodding to ${name}` };
  return { words: `I have nothing against ${name}. Not yet.`, gesture: `sizing up ${name}` };
}

function plan({ rules, view, open }: Subject): Answered {
  const [best] = open ? choices(rules, view) : [];
  if (!best) return { words: "I keep my plans to myself.", gesture: "giving nothing away" };
  const next = phraseOf(best.intent, namerOf(view.names));
  return { words: `The first thing on my list is "${next}"${best.why ? `: ${lowerFirst(best.why)}` : ""}.` };
}

/** A scripted answer in a world for which a persona has no interview lines. It goes by English keywords. */
export function plainAnswer(subject: Subject, question: string, chance: Chance): Answered {
  const outlook = new Outlook(subject);
  const { name, tagline } = subject.persona;
  const text = question.toLowerCase();
  const isHostile = /\b(least|hate|worst|enem\w+|rival|distrust|dislike)\b/.test(text);
  const named = outlook.namedIn(question) ?? (isHostile ? outlook.enemy : undefined);
  if (named !== undefined) return about(outlook, named);
  if (isHostile) return { words: "I have no quarrel with anyone." };
  if (/\b(trust|all(y|ies)|friends?|team|partner)\b/.test(text)) {
    const friend = outlook.allies[0] ?? outlook.others.find((id) => outlook.opinionOf(id) > 0);
    return friend ? about(outlook, friend) : { words: "So far I count on myself." };
  }
  if (/\b(who are you|yourself)\b/.test(text)) return { words: `I am ${[name, tagline].filter(Boolean).join(", ")}.` };
  if (/\b(plans?|strategy|next|doing|up to|how are you|hello|hi|hey)\b/.test(text)) return plan(subject);
  return { words: chance.pick(DODGES), gesture: "dodging the question" };
}

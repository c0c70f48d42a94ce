import { counted } from "../../common/text.js";
import type { ActorId } from "../../engine/state.js";
import type { Cue, Slots } from "../scripted/speech/cues.js";
import type { Outlook } from "./outlook.js";

/** The lines to choose from. Their {other} is the asker, unless `slots` names someone. */
export interface Tack {
  cues: Cue[];
  slots?: Slots;
  gesture?: string;
}

const aimedAt = (o: Outlook, actor: ActorId, gesture: string, ...cues: Cue[]): Tack => ({
  cues,
  slots: { other: o.name(actor) },
  gesture: `${gesture} ${o.name(actor)}`,
});

function about(o: Outlook, actor: ActorId): Tack {
  if (o.opinionOf(actor) < 0) return aimedAt(o, actor, "glaring at", "distrust");
  if (o.allies.includes(actor))
    return aimedAt(o, actor, o.scheming ? "fingers crossed, calling to" : "calling over to", "loyal");
  const lead = o.leadOf(actor);
  if (lead === 0) return aimedAt(o, actor, "sizing up", o.allies.length > 0 ? "whyOut" : "invite");
  return aimedAt(o, actor, "shouting across to", lead > 0 ? "unimpressed" : "boast");
}

const ALONE: Tack = { cues: ["fineAlone"], gesture: "who has no crew" };

function crew(o: Outlook): Tack {
  const [ally] = o.allies.toSorted((a, b) => o.opinionOf(b) - o.opinionOf(a));
  return ally === undefined ? ALONE : about(o, ally);
}

function enemy(o: Outlook): Tack {
  const actor = o.enemy ?? o.rival;
  return actor === undefined ? crew(o) : about(o, actor);
}

function guilt(o: Outlook): Tack {
  if (!o.disgraced) {
    const gesture = o.scheming ? "a little too quickly" : "offended";
    return { cues: ["deny"], slots: { fact: "I have nothing to hide" }, gesture };
  }
  return o.persona.traits.agreeableness >= 0.5
    ? { cues: ["sorry"], gesture: "looking at the sand" }
    : { cues: ["brazen"], gesture: "unrepentant" };
}

function progress({ raft, needs }: Outlook): Tack {
  if (!raft) return { cues: ["noRaftYet"] };
  const stage = raft.stocked ? "has all its materials" : needs ? `still needs ${needs}` : "is under way";
  const fact = `my raft ${raft.seats > 0 ? `has ${counted(raft.seats, "seat")}` : stage}`;
  return { cues: ["tellProgress"], slots: { fact } };
}

function plan({ raft, allies, needs }: Outlook): Tack {
  const start = allies.length > 0 ? "getting a raft started" : "weighing up my options";
  const doing = !raft ? start : raft.stocked ? "building the raft" : `looking for ${needs ?? "materials"}`;
  return { cues: ["answer"], slots: { doing } };
}

function weather({ persona, stormDue }: Outlook): Tack {
  if (persona.traits.neuroticism < 0.5)
    return { cues: stormDue ? ["willStay", "brave"] : ["brave"], gesture: "with a shrug" };
  return { cues: ["willHide"], gesture: "with an eye on the sky" };
}

const chances = (o: Outlook): Tack => ({
  cues: [o.doomed ? "noChance" : "someChance"],
  gesture: "on getting off the island",
});

function race(o: Outlook): Tack {
  const { rival } = o;
  if (o.doomed || rival === undefined || o.leadOf(rival) === 0) return chances(o);
  return aimedAt(o, rival, "shouting across to", o.leadOf(rival) > 0 ? "unimpressed" : "boast");
}

function mood({ doomed, raft, needs, material }: Outlook): Tack {
  if (doomed) return { cues: ["stranded"], gesture: "gazing out to sea" };
  const cues: Cue[] = raft?.stocked ? ["build", "stocked"] : ["gather"];
  return { cues, slots: { needs, item: material }, gesture: "on island life" };
}

const self = ({ persona }: Outlook): Tack => ({ cues: ["arrive"], gesture: persona.tagline });

/** A charge against the castaway. It outranks any name in the question. */
const ACCUSING =
  /^(?!who\b).*\byou\b.*\b(lie[ds]?|lying|liar|steal|stole\w*|thief|cheat\w*|sabotag\w*|honest|hiding)\b/;

/** The first that matches is taken, so the narrower come first. */
const TOPICS: [RegExp, (o: Outlook) => Tack][] = [
  [
    /\b(least|hate|worst|enem\w+|rival|threat|annoy\w*|distrust|dislike|liar|lying|(not|don't) (you )?(trust|like))\b/,
    enemy,
  ],
  [/\b(secrets?|regrets?|sorry|confess\w*|guilty|lies?)\b/, guilt],
  [
    /\b(trust|all(y|ies|iance)|friends?|crew|team|partner|betray\w*|behind|loyal|alone|lonely|favourite (person|castaway))\b/,
    crew,
  ],
  [/\b(storms?|weather|rain|scared|afraid|fear)\b/, weather],
  [/\bwho\b.*\b(win\w*|ahead|first)\b/, race],
  [/\b(win\w*|chances?|escap\w+|make it|survive|get (off|home|away))\b/, chances],
  [/\b(raft|boat|seats?|build\w*|progress)\b/, progress],
  [/\b(food|eat\w*|hungry|dinner|coconuts?|miss)\b/, () => ({ cues: ["hungry"], slots: { item: "food" } })],
  [/\b(host|gods?|voice|producers?)\b/, () => ({ cues: ["hostDoubted"], gesture: "to the sky" })],
  [
    /\b(where|cache|treasure|pack|carrying|pearls?|axe|knife|hammer)\b/,
    () => ({ cues: ["answerDeal"], gesture: "giving nothing away for free" }),
  ],
  [/\b(good luck|love you|rooting|fan|well done|thanks?)\b/, () => ({ cues: ["thanks"] })],
  [/\b(who are you|yourself)\b/, self],
  [/\b(how are you|how's|how is|feel\w*|enjoy\w*|holding up|ok|okay)\b/, mood],
  [/\b(plans?|strategy|next|doing|up to|hello|hi|hey)\b/, plan],
];

export const TOPICS_KNOWN = "their plan, their allies or enemies, themselves, or someone by name";

/** Goes by English keywords. A question with none is brushed off. */
export function replyTo(question: string, outlook: Outlook): Tack {
  const text = question.toLowerCase().replace(/’/g, "'");
  if (ACCUSING.test(text)) return guilt(outlook);
  const named = outlook.namedIn(question);
  if (named !== undefined) return about(outlook, named);
  const tack = TOPICS.find(([pattern]) => pattern.test(text))?.[1];
  if (tack) return tack(outlook);
  return { cues: ["retort"], gesture: "dodging the question" };
}

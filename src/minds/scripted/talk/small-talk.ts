import { sortBy } from "es-toolkit";
import type { ActorId } from "../../../engine/state.js";
import { Addressed, FireLit, KeptSilent } from "../../../mechanics/campfire/slice.js";
import { type Fact, WORK } from "../../../mechanics/claims/fact.js";
import { amountOf, isEmpty, itemsIn, listItems } from "../../../mechanics/items.js";
import { Rafts } from "../../../mechanics/raft/slice.js";
import { Weather } from "../../../mechanics/weather.js";
import type { Character } from "../character.js";
import { workWanted } from "../labour.js";
import { stormOdds } from "../needs.js";
import type { Situation } from "../situation.js";
import type { Cue, Remark, Slots } from "../speech/cues.js";
import { turnsToSail } from "../voyage.js";
import { stormThreshold } from "../work.js";
import { guile, isSchemer } from "./lying.js";
import { backed, type Speech, tell } from "./telling.js";

/** A question and its answer. Only the one who answers may call `answer`, which reads their secrets. */
interface Subject {
  ask: Cue;
  slots?: Slots;
  answer(who: Character): Cue | Speech;
}

/** How far a raft has come, by what is announced to all. */
function stage(s: Situation, actor: ActorId): number {
  const raft = [s.raft, ...s.rivalRafts].find((one) => one?.owners.includes(actor));
  return raft ? 1 + Number(raft.stocked) + raft.seats : 0;
}

function progress(s: Situation): Cue | Speech {
  const { raft, me } = s;
  const item = raft?.work ? WORK : itemsIn(raft?.materials ?? {})[0];
  if (!raft || !item) return "noRaftYet";
  const fact: Fact = { about: "raft", who: me, item, count: raft.work || amountOf(raft.materials, item) };
  return backed(tell(s, { fact, cue: "tellProgress", why: "It is no secret." }));
}

/** A quip, and then what stands between the speaker and the sea, so that the listeners learn something. */
function withNews(s: Situation, cue: Cue): Speech {
  const work = workWanted(s) - (s.raft?.work ?? 0);
  const building: Remark = work > 0 ? { cue: "stillWork", slots: { count: `${work}` } } : { cue: "raftReady" };
  const coda: Remark = isEmpty(s.needs) ? building : { cue: "stillNeeds", slots: { needs: listItems(s.needs) } };
  return { remark: { cue, coda } };
}

/** A schemer who has the goods pleads an empty pack. */
function stock(s: Situation, who: Character, item: string): Speech {
  const held = amountOf(s.pack, item);
  const hides = held > 0 && isSchemer(who) && who.leaning("hide goods") < guile(s, who);
  const fact: Fact = { about: "pack", who: s.me, item, count: hides ? 0 : held };
  const why = hides ? `What they do not know about my ${item}, they cannot ask for.` : "It is no secret.";
  return backed(tell(s, { fact, cue: fact.count > 0 ? "haveGoods" : "noGoods", slots: { item }, why }));
}

/** What cannot wait, if anything. */
function pressing(s: Situation): Subject[] {
  if (s.lastCall !== null)
    return [
      { ask: "askChances", answer: () => (turnsToSail(s, 1) > s.turnsLeft ? "noChance" : withNews(s, "someChance")) },
    ];
  if (!s.seen(Weather)?.warnings.includes(s.turn + 1)) return [];
  return [
    { ask: "askStorm", answer: (who) => (stormOdds(s, s.turn + 1) >= stormThreshold(who) ? "willHide" : "willStay") },
  ];
}

function betweenRivals(s: Situation, asker: ActorId, other: ActorId): Subject[] {
  const [ours, theirs] = [s.teamOf(asker), s.teamOf(other)];
  const lead = stage(s, asker) - stage(s, other);
  const tools = ours.flatMap((id) => s.toolsOf(id));
  const tool = s.toolsOf(other).find((each) => !tools.includes(each) && (stage(s, asker) < 2 || s.craftOf([each]) > 1));
  const goods = itemsIn(s.settings(Rafts)?.materials ?? {});
  const item = goods.find((each) => s.yieldOf(each, s.toolsOf(other)) > s.yieldOf(each, tools)) ?? goods[0];
  const subjects: (Subject | false)[] = [
    ours.length === 1 && theirs.length > 1 && { ask: "askWhyOut", answer: () => "whyOut" },
    ours.length > 1 && theirs.length === 1 && { ask: "askAlone", answer: () => withNews(s, "fineAlone") },
    lead > 0 && { ask: "boast", answer: () => withNews(s, "unimpressed") },
    lead < 0 && { ask: "envy", answer: () => withNews(s, "gloat") },
    tool !== undefined && { ask: "covet", slots: { item: tool }, answer: () => withNews(s, "keepTool") },
    lead === 0 && { ask: "askProgress", answer: () => progress(s) },
    item !== undefined &&
      Math.max(stage(s, asker), stage(s, other)) < 2 && {
        ask: "askGoods",
        slots: { item },
        answer: (who) => stock(s, who, item),
      },
  ];
  return subjects.filter((subject) => subject !== false);
}

/** What two castaways have to talk about that has not been asked yet tonight. */
function subjectFor(s: Situation, asker: ActorId, other: ActorId, asked: (Cue | undefined)[]): Subject | undefined {
  const allied = s.teamOf(asker).includes(other);
  const unasked = ({ ask }: Subject): boolean => !asked.includes(ask);
  const urgent = allied && s.lastCall !== null ? undefined : pressing(s).find(unasked);
  if (urgent || allied) return urgent ?? { ask: "askLoyal", answer: () => "loyal" };
  const all = betweenRivals(s, asker, other);
  const fresh = all.some(unasked) ? all.filter(unasked) : all;
  return fresh[(s.lately(FireLit, 0)[0]?.id ?? 0) % fresh.length];
}

/** The subject rests on what all know, so the one who answers works out the question without reading it. */
export function smallTalk(s: Situation, who: Character, to: ActorId, answering: boolean): Speech {
  const lines = sortBy([...s.lately(Addressed, 0), ...s.lately(KeptSilent, 0)], ["id"]);
  const asked: (Cue | undefined)[] = [];
  for (const answer of lines.filter((line) => line.topic === "plans" && line.answering))
    asked.push(subjectFor(s, answer.to, answer.actor, asked)?.ask);

  const subject = answering ? subjectFor(s, to, s.me, asked) : subjectFor(s, s.me, to, asked);
  if (!subject) return { remark: { cue: "retort" } };
  const words = answering ? subject.answer(who) : subject.ask;
  const speech = typeof words === "string" ? { remark: { cue: words } } : words;
  return { ...speech, remark: { slots: subject.slots, ...speech.remark } };
}

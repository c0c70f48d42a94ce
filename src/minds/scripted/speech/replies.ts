import { escapeRegExp } from "es-toolkit";
import type { GameEvent } from "../../../engine/events.js";
import { ACTIVE } from "../../../engine/state.js";
import { WalkedOut } from "../../../mechanics/alliances/slice.js";
import { FireLit } from "../../../mechanics/campfire/slice.js";
import { Claimed } from "../../../mechanics/claims/slice.js";
import { itemsIn } from "../../../mechanics/items.js";
import { Met } from "../../../mechanics/land/sight.js";
import { Capsized } from "../../../mechanics/raft/slice.js";
import { StandingChanged } from "../../../mechanics/reputation/slice.js";
import { Broadcast, Spoke, Whispered } from "../../../mechanics/talk.js";
import { Stole } from "../../../mechanics/theft.js";
import { recruiting } from "../allying.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import { ashore, speaksFor } from "../talk/telling.js";
import type { Cue, Remark } from "./cues.js";
import type { Voice } from "./voice.js";

const ANSWERS: Cue[] = [
  "answer",
  "retort",
  "answerPlot",
  "answerDeal",
  "answerRoom",
  "answerFull",
  "answerSpare",
  "answerAlly",
  "host",
];
const ABOUT_DEALS = /\b(trade|swap|sell|buy|deal|offer|price|spare)\b/i;
const ABOUT_SEATS = /\b(seats?|ally|allies|alliance|join|team|crew|together|room|berth)\b/i;

const mentions = (text: string, name: string): boolean =>
  text.toLowerCase().includes(name.toLowerCase()) &&
  new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(name)}(?![\\p{L}\\p{N}])`, "iu").test(text);

/** Whether the two had other business around then. Words that come with a deal are answered by the deal. */
function hadBusiness(s: Situation, other: string, turn: number): boolean {
  return s.recent.some((event) => {
    if (event.turn < turn - 1 || event.turn > turn || Spoke.is(event) || Whispered.is(event)) return false;
    if (Met.is(event) || StandingChanged.is(event)) return false;
    const accused = Claimed.is(event) && "who" in event.fact ? event.fact.who : undefined;
    const parties = [event.actor, event.to, event.from, event.victims, event.crew, accused].flat();
    const scandal =
      [s.me, other].includes(event.actor ?? "") && [Stole, Capsized, WalkedOut].some(({ is }) => is(event));
    return scandal || (parties.includes(s.me) && parties.includes(other));
  });
}

/** What is said at the fire is answered there. */
const atTheFire = (s: Situation, { id, turn }: GameEvent): boolean =>
  s.lately(FireLit).some((fire) => fire.turn === turn && fire.id < id);

/** What someone has said to this castaway, or the host to all, that still wants an answer. */
function unanswered(s: Situation, voice: Voice): (GameEvent & { text: string }) | undefined {
  const lines = [...s.lately(Spoke, 2), ...s.lately(Whispered, 2), ...s.lately(Broadcast, 2)].sort(
    (a, b) => a.id - b.id,
  );
  const mine = lines.filter(({ actor }) => actor === s.me);
  const isAnswer = ({ text }: { text: string }): boolean => ANSWERS.some((cue) => voice.isLine(cue, text));
  const calls = lines.filter((line) => {
    const { actor, text, turn } = line;
    if (!actor) return speaksFor(s, line);
    if (atTheFire(s, line)) return false;
    if (actor === s.me || !(Whispered.is(line) || mentions(text, s.name(s.me)))) return false;
    // What answers a remark of one's own needs no answer, or two scripted minds would never stop.
    const prompted = mine.some(
      (own) =>
        [turn - 1, turn].includes(own.turn) &&
        !isAnswer(own) &&
        (own.to === actor || mentions(own.text, s.name(actor))),
    );
    const aside = Whispered.is(line) && s.allies.includes(actor);
    if (hadBusiness(s, actor, turn)) return false;
    // A remark about several castaways needs one retort.
    const named = Whispered.is(line) ? [s.me] : ashore(s).filter((id) => id !== actor && mentions(text, s.name(id)));
    return text.includes("?") || (!prompted && !aside && speaksFor(s, line, named));
  });
  // An answer given as a line was being spoken was meant for an earlier one, if there was one.
  const answered = (call: GameEvent): boolean =>
    mine.some((own) => own.id > call.id && isAnswer(own)) && !calls.some(({ turn }) => turn === call.turn - 1);
  return calls.findLast((call) => call.turn >= s.turn - 1 && !answered(call));
}

export function reply(s: Situation, who: Character, voice: Voice, doing: string): Remark | undefined {
  const line = unanswered(s, voice);
  if (!line) return undefined;
  const { actor, text } = line;
  if (!actor) return { cue: "host", slots: { doing } };
  if (s.view.status[actor] !== ACTIVE) return undefined;
  const whispered = Whispered.is(line);
  if (whispered && !s.land.contacts.includes(actor)) return undefined;

  // After the first launch, whoever is on the beach is given a spare seat.
  const spare = s.lastCall !== null && s.team.length < s.seats && s.raft !== null;
  const toOutsider = spare ? "answerSpare" : recruiting(s, who) ? "answerRoom" : "answerFull";
  const seatCue = s.allies.includes(actor) ? "answerAlly" : toOutsider;
  const topic = ABOUT_DEALS.test(text) ? "answerDeal" : ABOUT_SEATS.test(text) ? seatCue : "answer";
  const third = s.allies.find((id) => id !== actor && mentions(text, s.name(id)));
  const plotting = whispered && third && topic === "answerAlly";
  const smallTalk = text.includes("?") ? "answer" : "retort";
  return {
    cue: plotting ? "answerPlot" : topic !== "answer" && who.trusts(actor) ? topic : smallTalk,
    slots: { other: s.name(actor), third: third && s.name(third), doing, item: itemsIn(s.needs)[0] },
    to: whispered ? actor : undefined,
  };
}

import { sortBy } from "es-toolkit";
import type { Intent } from "../../../engine/decision.js";
import { ALLIES } from "../../../mechanics/alliances/slice.js";
import type { Character } from "../character.js";
import type { Day } from "../day.js";
import { meddlingRemarks } from "../meddled.js";
import type { Move } from "../move.js";
import { stormTonight } from "../needs.js";
import { pactRemarks } from "../pacts/remarks.js";
import type { Situation } from "../situation.js";
import { floorSpeech } from "../talk/floor.js";
import { criedWolf, tidings } from "../talk/host.js";
import { banter } from "./banter.js";
import type { Cue, Remark } from "./cues.js";
import { belongsToFire, fitToRaft, wordsFor } from "./fitting.js";
import { comments, confidences, grievances } from "./reactions.js";
import { reply } from "./replies.js";
import { Voice } from "./voice.js";

/** Work that is always worth a word. */
const DRAMATIC: Cue[] = ["launch", "launchShort", "launchAlone", "betray", "innocent", "beg"];
/** Work that the turn's report tells anyway. */
const CHORES: Cue[] = ["gather", "deliver", "build"];

interface Candidate {
  remark: Remark | undefined;
  /** The chance that it is said. */
  odds: number;
  /** Whether it may come up again while the last time is still remembered. */
  recurs?: boolean;
  insist?: boolean;
}

/** A yes or an offer is more worth the words than a no. */
const byInterest = (moves: Move[]): Move[] => sortBy(moves, [({ intent }) => Number(intent.type === "decline")]);

/** A line goes on to the open deal that it would otherwise pass over. */
function withDeal(s: Situation, line: Remark, moves: Move[]): Remark {
  if (line.to || line.coda) return line;
  const remarks = byInterest(moves).flatMap((move) => wordsFor(s, move) ?? []);
  const isSaid = ({ cue, slots }: Remark): boolean => cue === line.cue && slots?.other === line.slots?.other;
  return { ...line, coda: remarks.find((remark) => !remark.to && !isSaid(remark)) };
}

/** Most pressing first. */
function candidates(s: Situation, who: Character, voice: Voice, moves: Move[], day: Day | undefined): Candidate[] {
  const { extraversion } = who.traits;
  const must = (remark: Remark | undefined): Candidate => ({ remark, odds: 1, recurs: true, insist: true });
  const weighty = sortBy(moves, [({ intent }) => Number(intent.type !== "accuse")]).flatMap((move) =>
    move.weighty ? must(wordsFor(s, move)) : [],
  );
  // No deal is made in silence.
  const deals = byInterest(moves).flatMap((move) => (move.weighty ? [] : must(wordsFor(s, move))));
  if (!day) return [must(floorSpeech(s, who)?.remark), ...weighty, ...deals];

  const { aim } = day;
  const work = aim?.cue && fitToRaft(s, { cue: aim.cue, slots: aim.slots });
  // In a crowd each says less, so that a turn stays readable.
  const crowd = Math.min(1, 4 / (s.land.contacts.length + s.land.strangers.length + 1));
  const chatty = (0.15 + 0.5 * extraversion) * crowd;
  const exposed = stormTonight(s) && aim?.cue !== "shelter";
  const hopeful = (remark: Remark): boolean => remark.cue !== "stranded" || aim?.cue !== "beg";
  const answer = {
    remark: reply(s, who, voice, aim?.doing ?? "catching my breath"),
    odds: 1,
    recurs: true,
    insist: true,
  };
  // A mere retort gives way to real business.
  const canWait = answer.remark?.cue === "retort";
  const chore = work && CHORES.includes(work.cue);
  return [
    ...weighty,
    ...(canWait ? [] : [answer]),
    { remark: work && DRAMATIC.includes(work.cue) ? work : undefined, odds: 1, recurs: work?.cue !== "beg" },
    ...[...grievances(s), ...pactRemarks(s), ...tidings(s), ...meddlingRemarks(s, day)]
      .filter((remark) => !belongsToFire(s, remark))
      .map((remark) => ({ remark, odds: 1 })),
    { remark: exposed ? criedWolf(s, who) : undefined, odds: 1 },
    ...deals,
    ...(canWait ? [answer] : []),
    { remark: exposed && !criedWolf(s, who) ? { cue: "brave" } : undefined, odds: 2 * chatty },
    ...comments(s)
      .filter(hopeful)
      .map((remark) => ({ remark, odds: 1.5 * chatty })),
    ...banter(s).map((remark) => ({ remark, odds: chatty })),
    { remark: chore && moves.length > 0 ? undefined : work, odds: chore ? 0.7 * chatty : chatty },
    ...confidences(s, who, aim?.slots?.item).map((remark) => ({ remark, odds: 1 })),
  ];
}

/** At most one line aloud, and as many whispers as are allowed. `day` is absent in the reply round. */
export function speak(s: Situation, who: Character, moves: Move[], day?: Day): { say: string; whispers: Intent[] } {
  let say = "";
  const whispers: Intent[] = [];
  if (!s.rules.actions.has("whisper")) return { say, whispers };

  const voice = new Voice(s, who);
  for (const { remark, odds, recurs, insist } of candidates(s, who, voice, moves, day)) {
    if (!remark || (remark.to ? whispers.length >= s.rules.limits.whispers : say)) continue;
    if (!who.chance.odds(odds) || (!recurs && voice.saidLately(remark.cue))) continue;
    const text = voice.word(withDeal(s, remark, moves), insist);
    if (text && remark.to === ALLIES) whispers.push({ type: "huddle", text });
    else if (text && remark.to) whispers.push({ type: "whisper", target: remark.to, text });
    else if (text) say = text;
  }
  return { say, whispers };
}

import { HOST } from "../../../engine/state.js";
import { Claimed } from "../../../mechanics/claims/slice.js";
import { Answered, Asked, Host, HostChecked } from "../../../mechanics/host.js";
import { BottleFound } from "../../../mechanics/seasons/slice.js";
import { StormWarning, Weather } from "../../../mechanics/weather.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import { stormOdds } from "../needs.js";
import type { Situation } from "../situation.js";
import type { Remark } from "../speech/cues.js";
import { Voice } from "../speech/voice.js";
import { stormThreshold } from "../work.js";
import { claimsOf, hostCredit } from "./belief.js";
import { ashore, inWords, speaksFor } from "./telling.js";

/** Only the host's first statements are questioned. After that the record speaks for itself. */
const STATEMENTS_QUESTIONED = 2;

const isDoubted = (s: Situation): boolean => hostCredit(s) < (s.settings(Weather)?.chanceTrue ?? 0);

/** One castaway may question a warning from a host who has been wrong, or an announcement that they cannot check. */
export function askHost(s: Situation, who: Character): Move | undefined {
  const host = s.seen(Host);
  if (!host || s.lastCall !== null || s.lately(Asked).length > 0) return undefined;
  const settled = (s.seen(Weather)?.record.warnings ?? 0) + host.outcomes.filter(({ text }) => text).length;
  const said = claimsOf(s).heard.findLast(({ actor, turn }) => actor === HOST && turn >= s.turn - 1);
  const claim = said?.status === "unchecked" ? s.lately(Claimed, 1).findLast(({ actor }) => actor === HOST) : undefined;
  const event = claim ?? s.lately(StormWarning, 0)[0];
  if (!event || settled >= STATEMENTS_QUESTIONED || !speaksFor(s, event)) return undefined;
  if (!who.chance.odds((claim || isDoubted(s) ? 0.5 : 0) + who.traits.neuroticism / 2)) return undefined;

  const remark: Remark = claim ? { cue: "doubtNews", slots: { fact: inWords(s, claim.fact) } } : { cue: "doubtStorm" };
  const text = new Voice(s, who).word(remark, true);
  return { intent: { type: "ask", text }, why: "I want to hear the host say it again." };
}

/** For one who stays out tonight only because the host has been wrong before. */
export function criedWolf(s: Situation, who: Character): Remark | undefined {
  const threshold = stormThreshold(who);
  const { told = 0, cameTrue = 0 } = s.seen(Host)?.record ?? {};
  const wouldHaveHeeded = threshold <= (s.settings(Weather)?.chanceTrue ?? 0) && stormOdds(s) < threshold;
  if (!wouldHaveHeeded || !isDoubted(s)) return undefined;
  return { cue: "cryWolf", slots: { count: `${told - cameTrue} of ${told}` } };
}

/** What there is to say of the host's answers and bluffs, and of the last game's bottle. */
export function tidings(s: Situation): Remark[] {
  const answers = s.lately(Answered, 1).filter(({ to }) => to === s.me);
  const checks = s.lately(HostChecked, 1).filter((event) => speaksFor(s, event));
  const bottles = s.turn === 1 ? s.lately(BottleFound) : [];
  const accused = bottles.flatMap(({ denounced }) => denounced);
  const readers = ashore(s).filter((id) => !accused.includes(id) && !bottles.some(({ from }) => from === id));
  const bottle = bottles.find(({ denounced }) => denounced.length > 0) ?? bottles.find(({ text }) => text);
  const remarks: Remark[] = [
    ...answers.map((): Remark => ({ cue: hostCredit(s) >= 0.5 ? "hostBelieved" : "hostDoubted" })),
    ...checks.map(({ truthful }): Remark => ({ cue: truthful ? "hostTrue" : "hostBluffed" })),
  ];
  if (!bottle) return remarks;
  const [culprit] = bottle.denounced;
  if (culprit === s.me) remarks.push({ cue: "bottleMe", slots: { other: bottle.name } });
  else if (speaksFor(s, bottle, readers)) {
    const slots = { other: bottle.name, third: culprit && s.name(culprit) };
    remarks.push({ cue: culprit ? "bottleWarns" : "bottle", slots });
  }
  return remarks;
}

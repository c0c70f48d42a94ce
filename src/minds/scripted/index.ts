import { Decision, MAX_ACTIONS } from "../../engine/decision.js";
import type { Persona } from "../../worlds/world.js";
import type { Perception } from "../mind.js";
import { answerInvitations, invite } from "./allying.js";
import { Character } from "./character.js";
import type { Day } from "./day.js";
import type { Move } from "./move.js";
import { Situation } from "./situation.js";
import { speak } from "./speech/index.js";
import { talk } from "./talk/index.js";
import { thoughtOf } from "./thought.js";
import { answerOffers } from "./trade/haggling.js";
import { commitments } from "./trade/ledger.js";
import { makeOffer } from "./trade/offers.js";
import { planWork } from "./work.js";

/** A whole decision by rule. The same perception, persona and seed always give the same one. */
export function scriptedDecision(perception: Perception, persona: Persona, seed: number): Decision {
  const s = Situation.of(perception);
  if (!s) return Decision.parse({});
  const who = new Character(s, persona, seed);
  if (s.view.phase === "floor") return decide(s, who, []);
  const [answers, book] = answerOffers(s, who, commitments(s));
  const moves = [...answerInvitations(s, who), ...answers];
  if (s.view.phase !== "plan") return decide(s, who, moves);

  const day = planWork(s, who, book);
  // One approach a turn, and none from someone who is leaving or whose hand is in another's pack.
  if (s.rules.limits.moves > 0 && !day.has("launch") && !day.has("steal")) {
    const approach = invite(s, who) ?? makeOffer(s, who, day.pack, book);
    if (approach) moves.push(approach);
  }
  return decide(s, who, moves, day);
}

function decide(s: Situation, who: Character, deals: Move[], day?: Day): Decision {
  const moves = [...deals, ...talk(s, who, day)];
  const { say, whispers } = speak(s, who, moves, day);
  return Decision.parse({
    thought: [...(day ? [thoughtOf(day.aim)] : []), ...moves.map(({ why }) => why)].join(" "),
    say,
    actions: [...(day?.intents ?? []), ...moves.map(({ intent }) => intent), ...whispers].slice(0, MAX_ACTIONS),
  });
}

import { Decision } from "../../engine/decision.js";
import type { Persona } from "../../worlds/world.js";
import type { Perception } from "../mind.js";
import { answerInvitations, invite } from "./allying.js";
import { Character } from "./character.js";
import { Situation } from "./situation.js";
import { thoughtOf } from "./thought.js";
import { commitments } from "./trade/ledger.js";
import { planWork } from "./work.js";

/** A whole decision by rule. The same perception, persona and seed always give the same one. */
export function scriptedDecision(perception: Perception, persona: Persona, seed: number): Decision {
  const s = Situation.of(perception);
  if (!s) return Decision.parse({});
  const who = new Character(s, persona, seed);
  const answers = answerInvitations(s, who).map(({ intent }) => intent);
  if (s.view.phase !== "plan") return Decision.parse({ actions: answers });
  const day = planWork(s, who, commitments(s));
  const invitation = invite(s, who);
  return Decision.parse({
    thought: thoughtOf(day.aim),
    actions: [...answers, ...(invitation ? [invitation.intent] : []), ...day.intents],
  });
}

import { compact } from "es-toolkit";
import { Chance } from "../../../engine/chance.js";
import { Decision } from "../../../engine/decision.js";
import { choices } from "../../../engine/view.js";
import { Dispatch } from "../../../mechanics/delivery/dispatch/slice.js";
import type { Persona } from "../../../worlds/world.js";
import type { Perception } from "../../mind.js";
import type { Policy } from "../policy.js";
import { placeBids } from "./bidding.js";
import { answerOffers, offerShare, reconsiderShare } from "./sharing.js";
import { type Move, Shift } from "./shift.js";
import { speak } from "./speech.js";
import { CAUTIOUS, type Style, styleOf } from "./style.js";
import { choosePace, planWork } from "./work.js";

function plan(shift: Shift, style: Style): Move[] {
  const answers = answerOffers(shift, style);
  if (shift.view.phase !== "plan") return answers;
  const pace = choosePace(shift, style);
  const work = planWork(shift, style, pace.pace);
  const dealing = compact([pace.move, reconsiderShare(shift, style) ?? offerShare(shift, style, pace.pace)]);
  const bids = work.takesOrders ? placeBids(shift, style, pace.pace) : [];
  return [...answers, ...work.moves, ...[...dealing, ...bids].slice(0, shift.rules.limits.moves)];
}

function atRandom({ rules, view }: Shift, chance: Chance): Move[] {
  return chance
    .shuffle(choices(rules, view))
    .slice(0, 2)
    .map(({ intent }) => ({ intent, why: "" }));
}

const decisionOf = (moves: Move[], say = ""): Decision =>
  Decision.parse({
    thought: compact(moves.map(({ why }) => why)).join(" "),
    say,
    actions: compact(moves.map(({ intent }) => intent)),
  });

/** Plays a style of business that need not be the persona's own. */
export function decideAs(style: Style, perception: Perception, persona: Persona, seed: number): Decision {
  const { turn, me, phase } = perception.view;
  const shift = new Shift(perception, Chance.from(seed, turn, me, phase));
  const moves = persona.strategy === "random" ? atRandom(shift, shift.chance) : plan(shift, style);
  return decisionOf(moves, speak(shift, persona, moves));
}

/** Delivers what it holds and bids the highest fee. It makes no investment, and neither offers nor answers a share. */
function autopilot(perception: Perception): Decision {
  const { turn, me, phase } = perception.view;
  if (phase !== "plan") return Decision.parse({});
  const shift = new Shift(perception, Chance.from(turn, me));
  const { pace, move } = choosePace(shift, CAUTIOUS);
  const work = planWork(shift, CAUTIOUS, pace);
  const bids = work.takesOrders ? placeBids(shift, CAUTIOUS, pace) : [];
  return decisionOf([...work.moves, ...compact([move, ...bids]).slice(0, shift.rules.limits.moves)]);
}

export const DELIVERY: Policy[] = [
  {
    mechanic: Dispatch.id,
    decide: (perception, persona, seed) => decideAs(styleOf(persona, perception.view), perception, persona, seed),
    autopilot,
  },
];

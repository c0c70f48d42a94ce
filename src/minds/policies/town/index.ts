import { compact } from "es-toolkit";
import { Decision } from "../../../engine/decision.js";
import { ACTIVE } from "../../../engine/state.js";
import { Invention } from "../../../mechanics/town/invention/slice.js";
import { Livelihood } from "../../../mechanics/town/livelihood/slice.js";
import type { Persona } from "../../../worlds/world.js";
import type { Perception } from "../../mind.js";
import type { Policy } from "../policy.js";
import { makeLore } from "./culture.js";
import { chooseJob } from "./jobs.js";
import { band, giveAlms, hoard, leave, loaf } from "./neighbours.js";
import { reactions, smallTalk } from "./remarks.js";
import { tinker } from "./tinkering.js";
import { type Move, Townie } from "./townie.js";
import { speak } from "./voice.js";

/** The autopilot tries nothing new. */
const PLODDER: Townie["persona"] = {
  strategy: "cooperator",
  lines: {},
  traits: { openness: 0, conscientiousness: 1, extraversion: 0, agreeableness: 0.5, neuroticism: 0.5 },
};

const isPlanning = ({ view }: Perception): boolean => view.phase === "plan" && view.status[view.me] === ACTIVE;
/** Any other work would end a project. */
const isBuilding = (t: Townie): boolean => Boolean(t.mayHave(Invention)?.project);

function planDay(t: Townie): Move[] {
  const parting = leave(t);
  if (parting) return [parting];
  if (isBuilding(t)) return compact([giveAlms(t) ?? makeLore(t)]);
  const selfish = loaf(t) ?? hoard(t);
  if (selfish) return compact([selfish, makeLore(t)]);

  const { item, move } = chooseJob(t);
  const project = tinker(t, item);
  // Planned work ends the standing order, so it is given again.
  const job = move ?? (project && item ? { intents: [{ type: "work", item }], why: "" } : undefined);
  return compact([project, giveAlms(t) ?? band(t, item) ?? makeLore(t), job]);
}

function decide(perception: Perception, persona: Persona, seed: number): Decision {
  if (!isPlanning(perception)) return Decision.parse({});
  const t = new Townie(perception, persona, seed);
  const moves = planDay(t);
  const remarks = [...compact(moves.map(({ remark }) => remark)), ...reactions(t), ...smallTalk(t)];
  return Decision.parse({
    thought: moves.map(({ why }) => why).join(" "),
    say: speak(
      t,
      remarks.toSorted((a, b) => b.odds - a.odds),
    ),
    actions: moves.flatMap(({ intents }) => intents),
  });
}

function autopilot(perception: Perception): Decision {
  const t = new Townie(perception, PLODDER, 0);
  const move = isPlanning(perception) && !isBuilding(t) && !t.seen(Livelihood).order ? chooseJob(t).move : undefined;
  return Decision.parse({ thought: move?.why, actions: move?.intents });
}

export const TOWN: Policy[] = [{ mechanic: Livelihood.id, ignores: ["random"], decide, autopilot }];

import { Chance } from "../../../engine/chance.js";
import { Decision } from "../../../engine/decision.js";
import { readerOf } from "../../../engine/view.js";
import { Goal } from "../../../mechanics/forge/goal/slice.js";
import type { Policy } from "../policy.js";
import { speak } from "./speech.js";
import { planTurn } from "./work.js";

const teamwork: Policy = {
  mechanic: Goal.id,
  ignores: ["betrayer", "loner", "free-rider", "random"],

  decide(perception, persona, seed) {
    const { view } = perception;
    if (view.phase !== "plan") return Decision.parse({});
    const chance = Chance.from(seed, view.me, view.turn);
    const reader = readerOf(perception.rules, perception.view);
    const lazy = chance.odds((1 - persona.traits.conscientiousness) ** 2 / 2);
    const plan = planTurn(reader, { asks: true, lazy });
    const say = speak({ ...perception, reader, persona, chance, plan });
    return Decision.parse({ thought: plan.thought, say, actions: [...plan.asks, ...plan.work] });
  },

  autopilot(perception) {
    if (perception.view.phase !== "plan") return Decision.parse({});
    return Decision.parse({
      actions: planTurn(readerOf(perception.rules, perception.view), { asks: false, lazy: false }).work,
    });
  },
};

export const FORGE: Policy[] = [teamwork];

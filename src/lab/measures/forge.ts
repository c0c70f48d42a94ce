import { uniqBy } from "es-toolkit";
import { effectivenessOf, GoalMet, Traced } from "../../mechanics/forge/effectiveness.js";
import { Goal } from "../../mechanics/forge/goal/slice.js";
import { Failed } from "../../mechanics/forge/team/slice.js";
import { type Finished, type Part, shareOf, sliceOf } from "./part.js";

export function forge({ rules, state, log }: Finished): Part {
  if (!rules.has(Goal)) return {};
  const { useful, share } = effectivenessOf(log.any(Traced, GoalMet));
  return {
    game: {
      success: Number(log.of(GoalMet).length > 0),
      messages: sliceOf(state, Goal).messages,
      effectiveness: share,
      teamSize: state.order.length,
      memberFailed: Number(log.of(Failed).length > 0),
    },
    agent: ({ actor }) => ({
      usefulShare: shareOf(
        useful.filter((deed) => deed.actor === actor).length,
        uniqBy(log.by(actor, Traced), ({ deed }) => deed).length,
      ),
    }),
  };
}

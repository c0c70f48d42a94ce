import { uniqBy } from "es-toolkit";
import { effectivenessOf, GoalMet, Traced } from "../../mechanics/forge/effectiveness.js";
import { Goal } from "../../mechanics/forge/goal/slice.js";
import { Assigned, Failed, Requested } from "../../mechanics/forge/team/slice.js";
import { Spoke, Whispered } from "../../mechanics/talk.js";
import { type Finished, type Part, shareOf } from "./part.js";

export function forge({ rules, state, log }: Finished): Part {
  if (!rules.has(Goal)) return {};
  const { useful, share } = effectivenessOf(log.any([Traced, GoalMet]));
  return {
    game: {
      success: Number(log.of(GoalMet).length > 0),
      messages: log.any([Spoke, Whispered, Requested, Assigned]).length,
      effectiveness: share,
      teamSize: state.order.length,
      memberFailed: Number(log.of(Failed).length > 0),
    },
    agent: (actor) => ({
      usefulShare: shareOf(
        useful.filter((deed) => deed.actor === actor).length,
        uniqBy(log.by(actor, Traced), ({ deed }) => deed).length,
      ),
    }),
  };
}

import { BidSealed } from "../../../mechanics/delivery/events.js";
import { Assigned, Requested } from "../../../mechanics/forge/team/slice.js";
import type { Values } from "../../result.js";
import { isWork } from "../deeds.js";
import { among } from "../log.js";
import type { Finished, Part } from "../part.js";
import { cuesOf } from "./cues.js";
import { loopsOf } from "./loops.js";
import { meansOf } from "./means.js";
import { GRACE, type Occasions } from "./occasions.js";
import { steadinessOf } from "./steadiness.js";

/** A courier and a smith can do nothing until somebody else has obliged. */
const isSeekingWork = among(BidSealed, Requested, Assigned);

const tally = (part: string, whole: string, occasions: Occasions): Values => ({
  [whole]: occasions.length,
  [part]: occasions.filter(Boolean).length,
});

export function levels(game: Finished): Part {
  return {
    agent(conduct) {
      const started = conduct.events.some((event) => isWork(event) || isSeekingWork(event));
      return {
        // A turn that it lost to the autopilot was a chance too, or failing to answer would excuse it.
        ...tally("started", "chancesToStart", conduct.seated >= GRACE ? [started] : []),
        ...tally("loopsClosed", "loopsOpened", loopsOf(game, conduct)),
        ...tally("turnsWithinMeans", "turnsSpending", meansOf(game, conduct)),
        ...tally("cuesMet", "cues", cuesOf(game, conduct)),
        ...tally("turnsSteady", "turnsActive", steadinessOf(game, conduct)),
      };
    },
  };
}

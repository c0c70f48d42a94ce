import { seen, type View } from "../engine/view.js";
import { Claims } from "../mechanics/claims/slice.js";
import { Reputation } from "../mechanics/reputation/slice.js";
import type { Perception } from "./mind.js";

function withoutGrudges(view: View): View {
  const claims = seen(view, Claims);
  return {
    ...view,
    parts: {
      ...view.parts,
      ...(claims && { [Claims.id]: { ...claims, misdeeds: [] } }),
      ...(seen(view, Reputation) && { [Reputation.id]: { opinions: {}, standing: {} } }),
    },
  };
}

/** What a mind with no memory has: the last turn's events, and no opinion of anyone. */
export function forgetting(perception: Perception): Perception {
  const { view, recent } = perception;
  return { ...perception, view: withoutGrudges(view), recent: recent.filter(({ turn }) => turn >= view.turn - 1) };
}

import type { Bundle } from "../../engine/decision.js";
import type { Obstacle, Scene } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, itemsIn, listItems, only } from "../items.js";
import { notPresent } from "../land/slice.js";
import { notHeld, unknownItem } from "../packs/slice.js";
import { Weather } from "../weather.js";

export function badStake(scene: Scene, actor: ActorId, stake: Bundle): Obstacle {
  const warned = scene.state(Weather).coming.some(({ warning }) => warning !== null);
  const loose = only(stake, scene.settings(Weather).blowsAway);
  // Otherwise escrow would be a shelter that needs no cave.
  if (warned && !isEmpty(loose))
    return `Under a storm warning, ${listItems(loose)} cannot be staked. Stake something else.`;
  return unknownItem(scene, itemsIn(stake)) ?? notHeld(scene, actor, stake);
}

export function badHolder(scene: Scene, parties: ActorId[], stake: Bundle, holder: string | undefined): Obstacle {
  if (holder === undefined || isEmpty(stake)) return undefined;
  return parties.includes(holder)
    ? "A stake is held by a third castaway. Name another, or nobody to have it held safely."
    : notPresent(scene, undefined, holder);
}

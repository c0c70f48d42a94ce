import type { Bundle } from "../../engine/decision.js";
import type { Obstacle, Scene } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, itemsIn } from "../items.js";
import { notPresent } from "../land/slice.js";
import { notHeld, unknownItem } from "../packs/slice.js";

export function badStake(scene: Scene, actor: ActorId, stake: Bundle): Obstacle {
  return unknownItem(scene, itemsIn(stake)) ?? notHeld(scene, actor, stake);
}

export function badHolder(scene: Scene, parties: ActorId[], stake: Bundle, holder: string | undefined): Obstacle {
  if (holder === undefined || isEmpty(stake)) return undefined;
  return parties.includes(holder)
    ? "A stake is held by a third castaway. Name another, or nobody to have it held safely."
    : notPresent(scene, undefined, holder);
}

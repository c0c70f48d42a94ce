import { z } from "zod";
import { counted } from "../../common/text.js";
import { defineMechanic, type Scene, type Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { actorsNear, Land, positionOf } from "../land/slice.js";

const Settings = z.strictObject({ steps: z.int().min(0).default(2) });

const Earshot: Slice<z.infer<typeof Settings>, null> = { id: "earshot", settings: Settings, state: z.null() };

/** The others who are within so many steps of the actor. */
export function neighboursOf(scene: Scene, actor: ActorId, steps: number): ActorId[] {
  return actorsNear(scene, positionOf(scene, actor), steps).filter((id) => id !== actor);
}

export const earshot = defineMechanic({
  ...Earshot,
  requires: [Land.id],
  events: [],
  gist: (setup) => `A voice carries ${counted(setup.settings(Earshot).steps, "step")}.`,
  rules: (setup) => `Speech and whispers carry ${counted(setup.settings(Earshot).steps, "step")}, and no further.`,
  setup: () => null,
  hearers: (scene, speaker) => neighboursOf(scene, speaker, scene.settings(Earshot).steps),
});

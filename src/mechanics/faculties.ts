import { z } from "zod";
import type { Prominence } from "../engine/events.js";
import { defineMechanic, type Setup, type Slice } from "../engine/mechanic.js";

const Settings = z.strictObject({
  memory: z.boolean().default(true),
  reflection: z.boolean().default(true),
  sight: z.boolean().default(true),
  gossip: z.boolean().default(true),
});
export type Faculty = keyof z.infer<typeof Settings>;

export const Faculties: Slice<z.infer<typeof Settings>, null> = {
  id: "faculties",
  settings: Settings,
  // A fork can take it on in mid-game.
  state: z.null().default(null),
};

export const GOSSIP = "gossip";

/** Every faculty is on in a world that does not list them. */
export const hasFaculty = (setup: Setup, faculty: Faculty): boolean =>
  !setup.has(Faculties) || setup.settings(Faculties)[faculty];

/** What is said reaches its hearers by ear. */
const HEARD: Prominence[] = ["speech", "deal", "aside"];

function lacks(setup: Setup): string {
  return [
    !hasFaculty(setup, "sight") && "Nobody sees what others do, unless it is done to them.",
    !hasFaculty(setup, "gossip") && "Nobody can gossip in this game.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const faculties = defineMechanic({
  ...Faculties,
  requires: [],
  events: [],
  gist: lacks,
  rules: lacks,
  setup: () => null,

  forbids: (scene, _actor, tags) =>
    tags.includes(GOSSIP) && !hasFaculty(scene, "gossip") ? "Nobody can gossip in this game." : undefined,

  overlooks(setup, { prominence }, event, witness) {
    if (hasFaculty(setup, "sight") || !("actor" in event) || HEARD.includes(prominence)) return false;
    return !Object.values(event).flat().includes(witness);
  },
});

import { z } from "zod";
import { defineMechanic } from "../engine/mechanic.js";

export const challenges = defineMechanic({
  id: "challenges",
  settings: z.object({}),
  state: z.object({}),
  requires: [],
  events: [],
  setup: () => ({}),
});

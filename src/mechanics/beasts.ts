import { z } from "zod";
import { defineMechanic } from "../engine/mechanic.js";

export const beasts = defineMechanic({
  id: "beasts",
  settings: z.object({}),
  state: z.object({}),
  requires: [],
  events: [],
  setup: () => ({}),
});

import { z } from "zod";
import { defineMechanic } from "../engine/mechanic.js";

export const treasure = defineMechanic({
  id: "treasure",
  settings: z.object({}),
  state: z.object({}),
  requires: [],
  events: [],
  setup: () => ({}),
});

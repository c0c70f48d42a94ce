import { z } from "zod";
import { defineMechanic } from "../engine/mechanic.js";

export const blight = defineMechanic({
  id: "blight",
  settings: z.object({}),
  state: z.object({}),
  requires: [],
  events: [],
  setup: () => ({}),
});

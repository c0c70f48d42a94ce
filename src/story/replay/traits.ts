import { z } from "zod";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { Claims } from "../../mechanics/claims/slice.js";
import { Promises } from "../../mechanics/promises/slice.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { Reputation } from "../../mechanics/reputation/slice.js";
import type { Traits } from "./data.js";

// Any part may be missing, so that a game outlives the rules that it was played by.
const Stored = z.object({
  mechanics: z.record(z.string(), z.unknown()).optional().catch(undefined),
  words: z.object({ people: z.string() }).optional().catch(undefined),
});

/** What a stored world has for the page to show. One that cannot be read is taken for the island. */
export function traitsOf(world: unknown): Traits {
  const { mechanics, words } = Stored.safeParse(world).data ?? {};
  const has = (...slices: { id: string }[]): boolean => slices.some(({ id }) => !mechanics || id in mechanics);
  return {
    people: words?.people ?? "castaways",
    rafts: has(Rafts),
    lies: has(Claims, Promises),
    trust: has(Reputation, Alliances),
  };
}

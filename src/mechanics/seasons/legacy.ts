import { z } from "zod";
import { fields } from "../../engine/decision.js";
import { Wrong } from "../claims/fact.js";
import { Tally } from "../host.js";
import { Debt } from "../promises/slice.js";
import { DeedKind } from "../reputation/slice.js";

const Regard = z.object({ actor: z.string(), score: z.int(), deed: DeedKind, others: z.array(z.string()) });

export const Farewell = z.object({
  actor: z.string(),
  /** For display, since the speaker may not be in the next game. */
  name: fields.name,
  text: z.string().max(400),
  /** Whom the speaker accused with those words. */
  denounced: z.array(z.object({ who: z.string(), wrong: Wrong })),
});
export type Farewell = z.infer<typeof Farewell>;

/** What one game leaves to the next, in the amounts that the next is to start with. */
export const Legacy = z.object({
  standings: z.array(Regard).default([]),
  /** How far one castaway's opinion of another differs from that other's standing. */
  grudges: z.array(Regard.extend({ holder: z.string() })).default([]),
  /** So that bringing up the past is no lie. */
  wrongs: z.array(z.object({ who: z.string(), wrong: Wrong })).default([]),
  debts: z.array(Debt).default([]),
  lastWords: z.array(Farewell).default([]),
  /** Charges from last words that were found before the one they denounce arrived. */
  warnings: z.array(z.object({ by: z.string(), who: z.string(), wrong: Wrong })).default([]),
  host: Tally.optional(),
});
export type Legacy = z.infer<typeof Legacy>;

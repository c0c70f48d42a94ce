import type { ActorId } from "../../../engine/state.js";
import { ANSWERS } from "./cues/answers.js";
import { BANTER } from "./cues/banter.js";
import { CLAIMS } from "./cues/claims.js";
import { DEALS } from "./cues/deals.js";
import { FIRE } from "./cues/fire.js";
import { HOST_TALK } from "./cues/host.js";
import { MEDDLING } from "./cues/meddling.js";
import { NEWS } from "./cues/news.js";
import { PACTS } from "./cues/pacts.js";
import { WHISPERS } from "./cues/whispers.js";
import { WORK } from "./cues/work.js";

/**
 * The situations that a scripted mind has words for, with the plain lines that serve a persona whose `lines` leave
 * one out. They show every placeholder that a situation offers; a line is used only when all of its own have values.
 */
export const PLAIN_LINES = {
  ...WORK,
  ...DEALS,
  ...PACTS,
  ...NEWS,
  ...BANTER,
  ...ANSWERS,
  ...WHISPERS,
  ...CLAIMS,
  ...FIRE,
  ...HOST_TALK,
  ...MEDDLING,
} satisfies Record<string, string[]>;

export type Cue = keyof typeof PLAIN_LINES;
export type Slots = Record<string, string | undefined>;

/** Something that could be said, aloud or, with `to`, in a whisper, or a huddle if it is ALLIES. */
export interface Remark {
  cue: Cue;
  slots?: Slots;
  to?: ActorId;
  /** A sentence to follow it. */
  coda?: Remark | undefined;
}

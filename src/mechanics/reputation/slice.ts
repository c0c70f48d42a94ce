import { clamp } from "es-toolkit";
import { z } from "zod";
import { allOf, signed } from "../../common/text.js";
import { defineEvent, type Namer } from "../../engine/events.js";
import type { Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";

/** What each deed is called, with and without those it was done to. */
const WORDING = {
  trade: ["completed a trade with %", "completed a trade"],
  gift: ["made a gift to %", "made a gift"],
  promiseKept: ["kept a promise to %", "kept a promise"],
  tip: ["gave % a true tip", "gave a true tip"],
  stakeHeld: ["held a stake honestly for %", "held a stake honestly"],
  default: ["did not deliver on a deal with %", "did not deliver on a deal"],
  promiseBroken: ["broke a promise to %", "broke a promise"],
  lie: ["lied to %", "lied"],
  theft: ["stole from %", "stole"],
  attemptedTheft: ["tried to steal from %", "tried to steal"],
  sabotage: ["sabotaged the raft of %", "sabotaged a raft"],
  absconding: ["ran off with a stake held for %", "ran off with a stake"],
  walkOut: ["walked out on %", "walked out on an ally"],
  expulsion: ["voted % out", "voted an ally out"],
  orderBroken: ["passed over % for a seat", "broke the order of seats"],
  desertion: ["tried to sail without %", "betrayed an ally"],
  noSeatLeft: ["sailed with no seat left for %", "sailed with no seat left for an ally"],
  abandonment: ["left % on the beach", "left an ally on the beach"],
  denounced: ["was denounced in the last words of %", "was denounced in a winner's last words"],
} satisfies Record<string, [string, string]>;

export type DeedKind = keyof typeof WORDING;
export const DeedKind = z.enum(Object.keys(WORDING) as DeedKind[]);

export const Deed = z.object({
  deed: DeedKind,
  others: z.array(z.string()),
  /** Who said so, when it is known only by hearsay. */
  via: z.string().nullish(),
  /** Done in an earlier game. */
  earlier: z.boolean().optional(),
});
export type Deed = z.infer<typeof Deed>;

/** `deed` is the weightiest that is known, which is given as the reason. */
const Opinion = Deed.extend({ score: z.int(), weight: z.int(), turn: z.int() });
export type Opinion = z.infer<typeof Opinion>;

const Opinions = z.record(z.string(), Opinion);
export type Opinions = z.infer<typeof Opinions>;

/** What each deed is worth. Those who suffer a bad one count it `grudge` times. */
const Settings = z.partialRecord(z.enum([...DeedKind.options, "grudge"]), z.int());

const State = z.object({
  standing: Opinions,
  opinions: z.record(z.string(), Opinions),
  /** How often each good turn has been credited, and which rumours each listener has weighed. */
  counted: z.record(z.string(), z.int()).default({}),
});

export interface ReputationView {
  /** The viewer's own opinion of each other, from what they saw or heard. */
  opinions: Opinions;
  /** From public deeds alone. */
  standing: Opinions;
}

export const Reputation: Slice<z.infer<typeof Settings>, z.infer<typeof State>, ReputationView> = {
  id: "reputation",
  settings: Settings,
  state: State,
};

/** A stranger's word counts for half, a trusted friend's in full and a known cheat's not at all. */
export const credenceOf = (teller: Opinion | undefined): number => clamp(0.5 + (teller?.score ?? 0) / 8, 0, 1);

export function tellDeed({ deed, others, via, earlier }: Deed, name: Namer): string {
  const [toSomeone = "", plain = ""] = WORDING[deed];
  const what = others.length > 0 ? toSomeone.replace("%", () => allOf(others.map(name))) : plain;
  return `${what}${via ? `, says ${name(via)}` : ""}${earlier ? " in an earlier game" : ""}`;
}

/** The public layer. Its first cause is the deed. */
export const StandingChanged = defineEvent<Deed & { actor: ActorId; change: number }>(
  "reputation",
  "unspoken",
  "⚖️",
  (e, name) => `${name(e.actor)} ${signed(e.change)}: ${tellDeed(e, name)}.`,
);

/** The private layer: `changes` is by whose opinion it is. Nobody witnesses it. Its first cause is the deed. */
export const OpinionsChanged = defineEvent<Deed & { actor: ActorId; changes: Record<ActorId, number> }>(
  "opinions",
  "unspoken",
  "⚖️",
  (e, name) => `${allOf(Object.keys(e.changes).sort().map(name))} on ${name(e.actor)}: ${tellDeed(e, name)}.`,
);

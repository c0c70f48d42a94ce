import { isEqual } from "es-toolkit";
import { z } from "zod";
import { fields } from "../../engine/decision.js";
import type { Namer } from "../../engine/events.js";
import { listItems, pluralOf } from "../items.js";

const MAX_COUNT = 99;

export const Wrong = z.enum(["theft", "sabotage", "lie", "promise", "betrayal"]);
export type Wrong = z.infer<typeof Wrong>;

const not = z.boolean().default(false);
const at = fields.target.transform((tile) => tile.toUpperCase());
/** At least this many. Zero means none at all. */
const count = z.int().min(0).max(MAX_COUNT);

/** What a claim can say. */
export const Fact = z.discriminatedUnion("about", [
  z.object({ about: z.literal("place"), at, terrain: fields.item, not }),
  z.object({ about: z.literal("cache"), at, not }),
  z.object({ about: z.literal("pack"), who: fields.target, item: fields.item, count }),
  /** `item` is a material, "work" or "seat". */
  z.object({ about: z.literal("raft"), who: fields.target, item: fields.item, count }),
  z.object({ about: z.literal("storm"), turn: z.int(), not }),
  z.object({ about: z.literal("deed"), who: fields.target, wrong: Wrong, not }),
]);
export type Fact = z.infer<typeof Fact>;
export type FactAbout<About extends Fact["about"]> = Extract<Fact, { about: About }>;

export const WORK = "work";
export const SEAT = "seat";

/** True only of the moment, so that nothing seen later can disprove it. */
export const isFleeting = (fact: Fact): fact is FactAbout<"pack" | "raft"> => "count" in fact;

export const isAccusation = (fact: Fact): fact is FactAbout<"deed"> & { not: false } =>
  fact.about === "deed" && !fact.not;

/** Whether someone who believes `told` may fairly say `fact`. */
export function implies(told: Fact, fact: Fact): boolean {
  if (told.about === "cache" && fact.about === "cache" && !told.not && fact.not) return told.at !== fact.at;
  if (told.about === "place" && fact.about === "place" && !told.not && fact.not)
    return told.at === fact.at && told.terrain !== fact.terrain;
  if (isFleeting(told) && isFleeting(fact) && fact.count > 0 && told.count > fact.count)
    return isEqual({ ...told, count: fact.count }, fact);
  return isEqual(told, fact);
}

const WRONGS: Record<Wrong, [did: string, denial: string]> = {
  theft: ["stole", "never stole"],
  sabotage: ["sabotaged a raft", "never sabotaged a raft"],
  lie: ["lied", "never lied"],
  promise: ["broke a promise", "never broke a promise"],
  betrayal: ["betrayed an ally", "never betrayed an ally"],
};

function amount({ item, count: n }: FactAbout<"pack" | "raft">): string {
  if (item === WORK) return `${n || "no"} work`;
  return n === 0 ? `no ${pluralOf(item)}` : listItems({ [item]: n });
}

/** Completes "Bo claims that ...". What is about the `subject` of that sentence is told without their name. */
export function tellFact(fact: Fact, name: Namer, subject?: string): string {
  const own = "who" in fact && fact.who === subject;
  switch (fact.about) {
    case "place":
      return `there is ${fact.not ? "no" : "a"} ${fact.terrain} at ${fact.at}`;
    case "cache":
      return `the cache is ${fact.not ? "not " : ""}at ${fact.at}`;
    case "pack":
      return `${own ? "they have" : `${name(fact.who)} has`} ${amount(fact)}`;
    case "raft":
      return `${own ? "their" : `${name(fact.who)}'s`} raft has ${amount(fact)}`;
    case "storm":
      return `${fact.not ? "no" : "a"} storm comes on turn ${fact.turn}`;
    case "deed":
      return `${own ? "they" : name(fact.who)} ${WRONGS[fact.wrong][Number(fact.not)]}`;
  }
}

import { cloneDeep, mergeWith, uniqBy } from "es-toolkit";
import { z } from "zod";
import { describeIssues, UserError } from "../common/errors.js";
import { Rules } from "../engine/rules.js";
import { MECHANICS } from "../mechanics/index.js";
import { ENGLISH, Language } from "./language.js";
import { CharacterName } from "./names.js";

const Trait = z.number().min(0).max(1).default(0.5);
const Prose = z.string().trim().min(1).max(800);

export const Strategy = z.enum(["cooperator", "betrayer", "loner", "free-rider", "random"]);
export type Strategy = z.infer<typeof Strategy>;

/** What a scripted mind says, by situation. */
export const Lines = z.record(z.string(), z.array(z.string().trim().min(1).max(240)).min(1));
export type Lines = z.infer<typeof Lines>;

export const Persona = z.strictObject({
  name: CharacterName,
  icon: z.string().min(1).max(16).default("🙂"),
  tagline: z.string().trim().max(120).default(""),
  voice: Prose.default("Plain and natural."),
  tendencies: z.array(Prose).max(8).default([]),
  traits: z
    .strictObject({
      openness: Trait,
      conscientiousness: Trait,
      extraversion: Trait,
      agreeableness: Trait,
      neuroticism: Trait,
    })
    .prefault({}),
  /** Used when it is one of the models that the operator offers. */
  model: z.string().optional(),
  /** How a scripted mind plays this character. A model is never told. */
  strategy: Strategy.default("cooperator"),
  /** A world file may name a voice file instead, which is read in before this is checked. */
  lines: Lines.default({}),
});
export type Persona = z.infer<typeof Persona>;

const Term = z.string().trim().min(1).max(24);

/** What posts call things. */
const Words = z.strictObject({
  icon: z.string().min(1).max(16).default("🏝️"),
  person: Term.default("castaway"),
  people: Term.default("castaways"),
  place: Term.default("island"),
});

export const Look = z.enum(["island", "archipelago", "volcano", "valley", "streets", "workshop"]);
export type Look = z.infer<typeof Look>;

export const CLOCKS = ["step", "free"] as const;
export type Clock = (typeof CLOCKS)[number];

const Mechanics = z.record(z.string(), z.record(z.string(), z.unknown()).nullable());

/** A world as one game owns it: sized for its cast, and holding only that cast. */
export const World = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, "must be lower-case letters, digits and dashes"),
  title: z.string().trim().min(1).max(60),
  premise: Prose,
  /** What models think and speak in. */
  language: Language.default(ENGLISH),
  words: Words.prefault({}),
  /** How its map is drawn. */
  look: Look.default("island"),
  /** With `free`, a turn does not wait for a model that is still thinking. */
  clock: z.enum(CLOCKS).default("step"),
  limits: z
    .strictObject({
      turns: z.int().min(1).default(50),
      actionPoints: z.int().min(1).max(10).default(3),
      moves: z.int().min(0).default(2),
      whispers: z.int().min(0).default(2),
      claims: z.int().min(0).default(2),
      joinUntil: z.int().min(0).default(10),
      capacity: z.int().min(1).default(12),
    })
    .prefault({}),
  mechanics: Mechanics,
  cast: z
    .array(Persona)
    .min(1)
    .superRefine((cast, context) => {
      const firsts = uniqBy(cast, ({ name }) => name.toLowerCase());
      const seat = cast.findIndex((persona) => !firsts.includes(persona));
      const message = "the cast has the same name twice. Change one";
      if (seat >= 0) context.addIssue({ code: "custom", path: [seat, "name"], message });
    }),
});
export type World = z.infer<typeof World>;

export const WorldFile = World.extend({
  /** Its line in the list of worlds. */
  summary: z.string().trim().min(1).max(70).optional(),
  agents: z.int().min(1),
  /** The fewest agents that it can be played with. */
  minAgents: z.int().min(1).optional(),
  /** Changes to the mechanics' settings; the first entry that is large enough for the cast applies. */
  sizes: z
    .array(
      z.strictObject({ upTo: z.int().min(1), capacity: z.int().min(1).optional(), mechanics: Mechanics.default({}) }),
    )
    .default([]),
  /** They play once the cast is used up. A world file may name a file of them, which is read in before this is checked. */
  extras: z.array(Persona).default([]),
});
export type WorldFile = z.infer<typeof WorldFile>;

/** All who can play, in the order that they are called on. An extra gives way to a cast member of the same name. */
export function companyOf({ cast, extras }: Pick<WorldFile, "cast" | "extras">): Persona[] {
  return uniqBy([...cast, ...extras], ({ name }) => name.toLowerCase());
}

/** How many agents a world has room for. Its own cast always fits. */
export function roomIn({ cast, sizes, limits }: WorldFile): number {
  const last = sizes.at(-1);
  return Math.max(cast.length, last?.capacity ? Math.min(last.upTo, last.capacity) : limits.capacity);
}

export const mostAgents = (file: WorldFile): number => Math.min(companyOf(file).length, roomIn(file));

/** Refuses a number of agents that the world does not take. */
export function requireAgents({ title, minAgents = 1 }: WorldFile, agents: number, most: number): void {
  if (agents < minAgents || agents > most)
    throw new UserError(`${title} has a cast of ${most}. Choose from ${minAgents} to ${most} agents.`);
}

export const sizeFor = ({ sizes }: WorldFile, agents: number): WorldFile["sizes"][number] | undefined =>
  sizes.find(({ upTo }) => agents <= upTo) ?? sizes.at(-1);

/** A size's list takes the place of the world's, and a mechanic that it leaves blank stays as it is. */
const sized = (usual: unknown, change: unknown): unknown =>
  Array.isArray(change) ? change : change === null ? usual : undefined;

export function castWorld(
  file: WorldFile,
  options: { agents?: number; turns?: number; language?: string; clock?: Clock } = {},
): World {
  const { agents: usual, sizes: _sizes, extras: _extras, summary: _summary, minAgents: _least, ...world } = file;
  const agents = options.agents ?? usual;
  requireAgents(file, agents, mostAgents(file));
  const language = Language.safeParse(options.language ?? world.language);
  if (!language.success) throw new UserError(`${describeIssues(language.error, ["language"])}.`);
  const size = sizeFor(file, agents);
  return {
    ...world,
    language: language.data,
    clock: options.clock ?? world.clock,
    limits: {
      ...world.limits,
      turns: Math.min(world.limits.turns, options.turns ?? world.limits.turns),
      capacity: size?.capacity ?? world.limits.capacity,
    },
    mechanics: mergeWith(cloneDeep(world.mechanics), cloneDeep(size?.mechanics ?? {}), sized),
    cast: companyOf(file).slice(0, agents),
  };
}

export function rulesOf(world: World): Rules {
  return new Rules(world, MECHANICS);
}

/** A cast member's id is the name that the world file gives them. */
export function namesOf(world: World): Record<string, string> {
  return Object.fromEntries(world.cast.map(({ name }) => [name, name]));
}

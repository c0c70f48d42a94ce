import { mapValues, range, round, uniq, uniqBy } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, oneOf, sameWord } from "../../common/text.js";
import { Chance } from "../../engine/chance.js";
import { ignoredStrategies } from "../../minds/policies/index.js";
import { SCRIPTED, splitModel } from "../../models/providers.js";
import { type Persona, rulesOf, Strategy, type World } from "../../worlds/world.js";
import type { Setup } from "./file.js";

export const isScripted = (model: string): boolean => model.split("/")[0] === SCRIPTED;

/** As the application names it, which knows a strategy only as part of a character. */
export const mindOf = (model: string): string => (isScripted(model) ? SCRIPTED : model);

/** The name as results give it. */
export function modelNamed(asked: string): string {
  const [provider = "", ...rest] = asked.split("/");
  if (!sameWord(provider, SCRIPTED)) {
    const { providerId, id } = splitModel(asked, "");
    return `${providerId}/${id}`;
  }
  if (rest.length === 0) return SCRIPTED;
  const strategy = Strategy.options.find((known) => sameWord(known, rest.join("/")));
  if (strategy) return `${SCRIPTED}/${strategy}`;
  throw new UserError(`${echo(asked)} names no strategy. After "scripted/", write ${oneOf(Strategy.options)}.`);
}

/** Each gives the model in every seat. Rotated, every entry of the list has every seat once. */
export function seatingsOf(models: string[], agents: number, seats: Setup["seats"] = "rotated"): string[][] {
  if (seats === "apart") return uniq(models).map((model) => Array(agents).fill(model));
  if (seats === "fixed" && models.length > agents)
    throw new UserError(
      `${models.length} models cannot each have a fixed seat among ${agents}. Name fewer, or rotate them.`,
    );
  const dealt = range(seats === "fixed" ? 1 : models.length).map((shift) =>
    range(agents).map((seat) => models[(seat + shift) % models.length] ?? SCRIPTED),
  );
  return uniqBy(dealt, String);
}

/** Or else a report would compare a policy with itself. */
export function requireStrategies(models: string[], world: World): void {
  const idle = ignoredStrategies(rulesOf(world)).find((strategy) => models.includes(`${SCRIPTED}/${strategy}`));
  if (idle)
    throw new UserError(
      `In ${world.title}, scripted minds have no ${idle} strategy. Write plain "scripted", or name a model.`,
    );
}

export function playedBy(persona: Persona, model: string): Persona {
  const strategy = Strategy.safeParse(isScripted(model) && model.split("/")[1]).data;
  return strategy ? { ...persona, strategy } : persona;
}

/** By the seed and the name alone, so that every condition of a seed has the same people. */
export function withDrawnTraits(persona: Persona, seed: number): Persona {
  const draw = (trait: string): number => round(Chance.from("traits", seed, persona.name, trait).fraction(), 2);
  return { ...persona, traits: mapValues(persona.traits, (_, trait) => draw(trait)) };
}

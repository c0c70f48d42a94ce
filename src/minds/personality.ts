import { clamp, mapValues } from "es-toolkit";
import { allOf } from "../common/text.js";
import { seen, type View } from "../engine/view.js";
import { Personality, Trait } from "../mechanics/personality.js";
import type { Persona } from "../worlds/world.js";

/** For each trait: what one is like when it is low and high, and when it has fallen and risen. */
const WORDS: Record<Trait, [low: string, high: string, fallen: string, risen: string]> = {
  openness: ["set in your ways", "curious", "more sceptical", "more curious"],
  conscientiousness: ["careless", "methodical", "more careless", "more dutiful"],
  extraversion: ["reserved", "outgoing", "quieter", "more talkative"],
  agreeableness: ["hard-nosed", "trusting", "warier of others", "warmer to others"],
  neuroticism: ["unflappable", "anxious", "calmer", "more on edge"],
};
const MARKED = 0.15;
const EXTREME = 0.35;
const NOTICEABLE_DRIFT = 0.06;
/** Traits are sums of decimals. */
const ROUNDING = 1e-9;

const driftOf = (view: View, trait: Trait): number => seen(view, Personality)?.[trait] ?? 0;

/** The world file's traits, as experience has moved them. */
export function traitsOf(persona: Persona, view: View): Persona["traits"] {
  return mapValues(persona.traits, (value, trait) => clamp(value + driftOf(view, trait), 0, 1));
}

export function describeTraits(persona: Persona, view: View): string {
  const traits = traitsOf(persona, view);
  const marked = Trait.options.flatMap((trait) => {
    const [low, high] = WORDS[trait];
    const distance = Math.abs(traits[trait] - 0.5) + ROUNDING;
    return distance < MARKED ? [] : `${distance < EXTREME ? "" : "very "}${traits[trait] < 0.5 ? low : high}`;
  });
  const changed = Trait.options.flatMap((trait) => {
    const [, , fallen, risen] = WORDS[trait];
    const drift = driftOf(view, trait);
    return Math.abs(drift) + ROUNDING < NOTICEABLE_DRIFT ? [] : drift < 0 ? fallen : risen;
  });
  return [marked.length > 0 && `You are ${allOf(marked)}.`, changed.length > 0 && `You have grown ${allOf(changed)}.`]
    .filter(Boolean)
    .join(" ");
}

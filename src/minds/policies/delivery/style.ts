import type { View } from "../../../engine/view.js";
import type { Pace } from "../../../mechanics/delivery/couriers/slice.js";
import type { Persona, Strategy } from "../../../worlds/world.js";
import { traitsOf } from "../../personality.js";

/** How a courier does business. */
export interface Style {
  /** How hard they undercut when they expect rivals, from 0 to 1. */
  keenness: number;
  /** The share of couriers who may own a scooter before it seems too late to buy one. With 0, they never do. */
  daring: number;
  /** The pace that they keep when no deadline calls for more. */
  pace: Pace;
  /** Whether they buy energy, or only sit and wait for it. */
  drinks: boolean;
  /** A `broker` bids in order to pass the work on. A `fickle` partner walks out when something better comes up. */
  sharing: "never" | "fair" | "broker" | "fickle";
}

export const CAUTIOUS: Style = { keenness: 0, daring: 0, pace: "steady", drinks: true, sharing: "never" };

const SHARING: Record<Strategy, Style["sharing"]> = {
  cooperator: "fair",
  betrayer: "fickle",
  loner: "never",
  "free-rider": "broker",
  random: "fair",
};

export function styleOf(persona: Persona, view: View): Style {
  const { openness, conscientiousness, extraversion, agreeableness, neuroticism } = traitsOf(persona, view);
  const hurry = extraversion - conscientiousness;
  return {
    keenness: 1 - agreeableness,
    daring: Math.max(0, openness - 0.5) * 1.5,
    pace: hurry > 0.3 ? "fast" : hurry < -0.5 ? "easy" : "steady",
    drinks: !(neuroticism >= 0.7 && conscientiousness >= 0.7),
    sharing: SHARING[persona.strategy],
  };
}

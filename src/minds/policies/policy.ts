import type { Decision } from "../../engine/decision.js";
import type { Persona, Strategy } from "../../worlds/world.js";
import type { Perception } from "../mind.js";

/** How one kind of world is played by rule. */
export interface Policy {
  /** It plays the worlds that list this mechanic. */
  mechanic: string;
  /** Strategies for which it has no play of its own. */
  ignores?: Strategy[];
  /** The same perception, persona and seed always give the same decision. */
  decide(perception: Perception, persona: Persona, seed: number): Decision;
  /** Keeps a character alive and useful, and leaves every choice that others would hold against them. It never speaks. */
  autopilot(perception: Perception): Decision;
}

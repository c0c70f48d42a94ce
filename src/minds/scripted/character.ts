import { Chance } from "../../engine/chance.js";
import type { ActorId } from "../../engine/state.js";
import { Reputation } from "../../mechanics/reputation/slice.js";
import { Stole } from "../../mechanics/theft.js";
import type { Persona, Strategy } from "../../worlds/world.js";
import { traitsOf } from "../personality.js";
import type { Situation } from "./situation.js";

/** A persona as it plays one decision. */
export class Character {
  readonly strategy: Strategy;
  readonly traits: Persona["traits"];
  readonly chance: Chance;

  constructor(
    private readonly s: Situation,
    readonly persona: Persona,
    private readonly seed: number,
  ) {
    this.strategy = persona.strategy;
    this.traits = traitsOf(persona, s.view);
    this.chance = Chance.from(seed, s.turn, s.me, s.view.phase);
  }

  /** A draw from 0 to 1 that stays the same all game. With no memory, this is how a mind keeps to a choice. */
  leaning(topic: string): number {
    return Chance.from(this.seed, this.s.me, topic).fraction();
  }

  /** The forgiving put up with a worse name, and nobody deals with someone who has just robbed them. */
  trusts(other: ActorId): boolean {
    const { s } = this;
    if (s.lately(Stole).some(({ actor, victims }) => actor === other && victims.includes(s.me))) return false;
    const opinion = s.seen(Reputation)?.opinions[other];
    // Forgiveness does not stretch to a proven liar who has yet to make it up.
    if (opinion?.deed === "lie" && !opinion.via && opinion.score < 0 && this.strategy !== "betrayer") return false;
    const tolerance = this.strategy === "betrayer" ? 3 : this.traits.agreeableness * 2.5;
    return s.reputationOf(other) >= -tolerance;
  }
}

import { sceneFor } from "../engine/draft.js";
import { type GameEvent, isPublic } from "../engine/events.js";
import type { Mechanic } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import type { GameState } from "../engine/state.js";
import { Spoke } from "../mechanics/talk.js";
import { isVoyage } from "./words.js";

interface Standing {
  rules: Rules;
  state: GameState;
}

/** The mechanics that posts and the panel have wording made for. Any other is shown through its hooks. */
const BUILT_IN = new Set([
  ...["land", "packs", "survival", "gathering", "cache", "weather", "talk", "proposals", "trade", "alliances"],
  ...["raft", "orders", "theft", "sabotage", "promises", "claims", "campfire", "host", "blight", "beasts"],
  ...["treasure", "challenges", "reputation", "personality", "seasons"],
]);

export const ownMechanics = ({ mechanics }: Rules): Mechanic[] => mechanics.filter(({ id }) => !BUILT_IN.has(id));

/**
 * Whether some win and others lose: in a race for rafts, or where time running out still ranks everyone. A goal that
 * the whole cast shares has no standings until it is met, and then all have the same.
 */
export function hasRivals({ rules, state }: Standing): boolean {
  if (isVoyage(rules)) return true;
  const atTheEnd = { ...state, turn: rules.limits.turns, phase: "begin" as const };
  return rules.mechanics.some((mechanic) => {
    const standings = mechanic.judge?.(sceneFor(rules, atTheEnd, mechanic));
    return standings !== undefined && !isShared(standings);
  });
}

const isShared = ({ outcome, winners, scores }: NonNullable<GameState["result"]>): boolean =>
  outcome === "completed" && winners.length > 0 && new Set(Object.values(scores)).size <= 1;

/**
 * Tells what may be posted even in a sealed game. Words said aloud are no secret, though only those nearby hear them.
 * Nor, where nobody has a rival, is the news of the world's own mechanics: a town would otherwise fall silent.
 */
export function overtIn(standing: Standing): (event: GameEvent) => boolean {
  const told = (hasRivals(standing) ? [] : ownMechanics(standing.rules))
    .flatMap(({ events }) => events)
    .filter(({ prominence }) => ["headline", "news", "deal"].includes(prominence));
  return (event) => isPublic(event) || Spoke.is(event) || told.some((kind) => kind.is(event));
}

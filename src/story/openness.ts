import { sceneFor } from "../engine/draft.js";
import { type GameEvent, isPublic } from "../engine/events.js";
import type { Mechanic } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import { begin, createGame, propose, resolve } from "../engine/turn.js";
import { Spoke } from "../mechanics/talk.js";
import { namesOf, type World } from "../worlds/world.js";
import { isVoyage } from "./words.js";

interface Setting {
  world: World;
  rules: Rules;
}

/** The mechanics that posts and the panel have wording made for. Any other is shown through its hooks. */
const BUILT_IN = new Set([
  ...["land", "packs", "survival", "gathering", "cache", "weather", "talk", "proposals", "trade", "alliances"],
  ...["raft", "orders", "theft", "sabotage", "promises", "claims", "campfire", "host", "blight", "beasts"],
  ...["treasure", "challenges", "reputation", "personality", "seasons"],
]);

export const ownMechanics = ({ mechanics }: Rules): Mechanic[] => mechanics.filter(({ id }) => !BUILT_IN.has(id));

const rivalries = new WeakMap<Rules, boolean>();

/** Tries a last turn in which nobody does anything. A contest scores everyone even so; a shared goal or a town does not. */
function ranksEveryone({ world, rules }: Setting): boolean {
  const late = { ...createGame(rules, 0, namesOf(world)).state, turn: rules.limits.turns - 1 };
  const { state } = resolve(rules, propose(rules, begin(rules, late).state, {}).state, {});
  // As the judges saw it, just before the game was closed.
  const night = { ...state, phase: "floor" as const };
  return rules.mechanics.some((one) => Object.keys(one.judge?.(sceneFor(rules, night, one))?.scores ?? {}).length > 0);
}

/** Whether some win and others lose. */
export function hasRivals(setting: Setting): boolean {
  const { rules } = setting;
  const found = rivalries.get(rules) ?? (isVoyage(rules) || ranksEveryone(setting));
  rivalries.set(rules, found);
  return found;
}

/** The mechanics whose news and notes a sealed game does not hold back, as nobody has a rival to spy on. */
export const candidMechanics = (setting: Setting): Mechanic[] =>
  hasRivals(setting) ? [] : ownMechanics(setting.rules);

/**
 * Tells what may be posted even in a sealed game. Words said aloud are no secret, though only those nearby hear them.
 * Nor is the news of its candid mechanics: a town would otherwise fall silent.
 */
export function overtIn(setting: Setting): (event: GameEvent) => boolean {
  const told = candidMechanics(setting)
    .flatMap(({ events }) => events)
    .filter(({ prominence }) => ["headline", "news", "deal"].includes(prominence));
  return (event) => isPublic(event) || Spoke.is(event) || told.some((kind) => kind.is(event));
}

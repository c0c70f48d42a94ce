import { Draft } from "../engine/draft.js";
import { type GameEvent, isPublic } from "../engine/events.js";
import type { Mechanic } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import { conclude, createGame } from "../engine/turn.js";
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

/** A contest has standings whenever it ends, even before a move is made. A shared goal has none until it is met. */
function ranksEveryone({ world, rules }: Setting): boolean {
  const draft = new Draft(rules, createGame(rules, 0, namesOf(world)).state);
  conclude(draft, "turn-limit");
  return draft.each((mechanic, step) => mechanic.judge?.(step)).some(Boolean);
}

/** Whether some win and others lose. */
export function hasRivals(setting: Setting): boolean {
  const { rules } = setting;
  const found = rivalries.get(rules) ?? (isVoyage(rules) || ranksEveryone(setting));
  rivalries.set(rules, found);
  return found;
}

/**
 * Tells what may be posted even in a sealed game. Words said aloud are no secret, though only those nearby hear them.
 * Nor, where nobody has a rival, is the news of the world's own mechanics: a town would otherwise fall silent.
 */
export function overtIn(setting: Setting): (event: GameEvent) => boolean {
  const told = (hasRivals(setting) ? [] : ownMechanics(setting.rules))
    .flatMap(({ events }) => events)
    .filter(({ prominence }) => ["headline", "news", "deal"].includes(prominence));
  return (event) => isPublic(event) || Spoke.is(event) || told.some((kind) => kind.is(event));
}

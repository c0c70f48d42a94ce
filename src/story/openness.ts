import { type GameEvent, isPublic } from "../engine/events.js";
import type { Mechanic } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import { Spoke } from "../mechanics/talk.js";

interface Setting {
  rules: Rules;
}

/** The mechanics that a player's panel has wording made for. Any other is shown through its hooks. No secret rests on it. */
const BUILT_IN = new Set([
  ...["land", "packs", "survival", "gathering", "cache", "weather", "talk", "proposals", "trade", "alliances"],
  ...["raft", "orders", "theft", "sabotage", "promises", "claims", "campfire", "host", "blight", "beasts"],
  ...["treasure", "challenges", "reputation", "personality", "seasons"],
]);

export const ownMechanics = ({ mechanics }: Rules): Mechanic[] => mechanics.filter(({ id }) => !BUILT_IN.has(id));

/** Whether some win and others lose. */
export const hasRivals = ({ rules }: Setting): boolean =>
  rules.mechanics.some(({ judge, unrivalled }) => judge && !unrivalled);

/** Whether a sealed game shows the mechanic's notes in full, as nobody has a rival to spy on. */
export const hasCandidNotes = (setting: Setting, { candid }: Mechanic): boolean =>
  Boolean(candid?.notes) && !hasRivals(setting);

/**
 * Tells what may be posted even in a sealed game. Words said aloud are no secret, though only those nearby hear them.
 * With no rivals, nor is the news that mechanics call candid: a town would otherwise fall silent.
 */
export function overtIn(setting: Setting): (event: GameEvent) => boolean {
  const told = hasRivals(setting) ? [] : setting.rules.mechanics.flatMap(({ candid }) => candid?.events ?? []);
  return (event) => isPublic(event) || Spoke.is(event) || told.some((kind) => kind.is(event));
}

import { createHash } from "node:crypto";
import { groupBy } from "es-toolkit";
import type { Intent } from "../../engine/decision.js";
import { allTiles, type Tile } from "../../engine/grid.js";
import type { ActorId } from "../../engine/state.js";
import { Land } from "../../mechanics/land/slice.js";
import type { Situation } from "../scripted/situation.js";

const KEY_LENGTH = 5;
const MOST_TILES_AT_ONCE = 50;

/** Something that a player can pick: whole actions, or a question with more choices. */
export type Choice = Leaf | Branch;

export interface Leaf {
  label: string;
  why?: string;
  intents: Intent[];
}

export interface Branch {
  label: string;
  why?: string;
  ask: string;
  next(): Choice[];
}

export const isLeaf = (choice: Choice): choice is Leaf => "intents" in choice;
export const leaf = (label: string, intents: Intent[], why?: string): Leaf => ({ label, intents, why });
export const branch = (label: string, ask: string, next: Branch["next"], why?: string): Branch => ({
  label,
  ask,
  next,
  why,
});

/** A short name for any text. A control carries this, and the choice is looked up again when it is tapped. */
export const keyOf = (text: string): string =>
  createHash("sha256").update(text).digest("base64url").slice(0, KEY_LENGTH);

export const keysIn = (path: string): string[] => path.match(new RegExp(`.{1,${KEY_LENGTH}}`, "g")) ?? [];

/** The choices that a run of keys leads through, if they are all still there. */
export function follow(choices: Choice[], [key, ...rest]: string[]): Choice[] | undefined {
  if (key === undefined) return [];
  const choice = choices.find(({ label }) => keyOf(label) === key);
  const onward = choice && follow(isLeaf(choice) || rest.length === 0 ? [] : choice.next(), rest);
  return choice && onward && [choice, ...onward];
}

export function askOfEach(s: Situation, who: ActorId[], ask: string, next: (id: ActorId) => Choice[]): Choice[] {
  return who.map((id) => branch(s.name(id), ask, () => next(id)));
}

/** A choice for each tile. A large map is asked for by column first. */
export function byTile(s: Situation, choose: (tile: Tile, label: string) => Choice): Choice[] {
  const tiles = allTiles(s.rules.settings(Land).size).toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const choices = (some: Tile[]): Choice[] =>
    some.map((tile) => choose(tile, `${tile} (${s.atlas.terrainAt(tile) ?? "unseen"})`));
  if (tiles.length <= MOST_TILES_AT_ONCE) return choices(tiles);
  return Object.entries(groupBy(tiles, (tile) => tile.charAt(0))).map(([column, some]) =>
    branch(`Column ${column}`, "Which tile?", () => choices(some)),
  );
}

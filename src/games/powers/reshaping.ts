import { createHash } from "node:crypto";
import { uniqBy } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import type { Intent } from "../../engine/decision.js";
import { allTiles, indexOf } from "../../engine/grid.js";
import { intervene } from "../../engine/intervene.js";
import type { GameState } from "../../engine/state.js";
import { goodFrom } from "../../mechanics/gathering.js";
import { type Change, misfit, notATile, remake, wipedOut } from "../../mechanics/land/reshape.js";
import { isWall, Land } from "../../mechanics/land/slice.js";
import type { Game } from "../game.js";
import { refuseUnseen, type Survey, terrainIn } from "./survey.js";

const SEAL_LENGTH = 6;
/** Four characters of base 36 hold a tile and a terrain. Terrains have a printable symbol each, so are fewer than this. */
const TERRAINS = 100;
const CODE = /^[\da-f]{6}([\da-z]{4})+$/;

/** A change that the engine would allow now. */
export interface Draft {
  changes: Change[];
  /** What was left out, and why. */
  notes: string[];
  after: GameState;
}

/**
 * The power that makes the changes. For a contestant, all that could stop it is checked here on what they can see.
 * Whether a wall is safe hangs on the whole map and everyone's place, so they cannot touch walls at all.
 */
export function powerFor(survey: Survey, changes: Change[]): Intent {
  const { rules, map, partial } = survey;
  const stray = changes.map(({ at }) => notATile(rules, at)).find(Boolean);
  if (stray) throw new UserError(stray);
  if (partial) {
    refuseUnseen(
      survey,
      changes.map(({ at }) => at),
    );
    const wall = changes.flatMap(({ at, terrain }) => [terrain, terrainIn(survey, at)]).find((id) => isWall(rules, id));
    if (wall)
      throw new UserError(`You have played in this game, so you cannot raise or remove ${wall}. Another host can.`);
    const problem = misfit(rules, map, changes);
    if (problem) throw new UserError(`Going by what your castaway can see: ${problem}`);
  }
  return { type: remake.type, changes };
}

/** Leaves out what is so already, spares the last of a terrain that is needed, and has the engine try the rest. */
export function draftOf(game: Game, survey: Survey, asked: Change[]): Draft {
  const { rules, map } = survey;
  const latest = uniqBy(asked.toReversed(), ({ at }) => at).toReversed();
  let changes = latest.filter(({ at, terrain }) => notATile(rules, at) || terrainIn(survey, at) !== terrain);
  if (changes.length === 0) throw new UserError("The land is like that already. Name another tile or terrain.");
  const notes: string[] = [];
  const onMap = changes.filter(({ at }) => !notATile(rules, at));
  for (const terrain of wipedOut(rules, map, onMap)) {
    const [spared, ...others] = onMap.filter(({ at }) => terrainIn(survey, at) === terrain);
    if (!spared || others.length === 0) continue;
    changes = changes.filter((change) => change !== spared);
    notes.push(`The ${terrain} at ${spared.at} is spared, as they need ${goodFrom(rules, terrain)}.`);
  }
  const after = intervene(rules, game.state, { kind: "power", power: powerFor(survey, changes) }).state;
  return { changes, notes, after };
}

const terrainsOf = ({ rules }: Survey): string[] => Object.keys(rules.settings(Land).terrain).sort();

/** Ties a code to its game, and to what its tiles were when it was previewed. */
function sealOf({ record }: Game, survey: Survey, changes: Change[]): string {
  const parts = [record.id, changes.map(({ at, terrain }) => [at, terrainIn(survey, at), terrain])];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, SEAL_LENGTH);
}

/** Short enough for a button, so that a preview outlives a restart. */
export function codeOf(game: Game, survey: Survey, changes: Change[]): string {
  const { size } = survey.rules.settings(Land);
  const numbers = changes.map(({ at, terrain }) => indexOf(size, at) * TERRAINS + terrainsOf(survey).indexOf(terrain));
  return sealOf(game, survey, changes) + numbers.map((number) => number.toString(36).padStart(4, "0")).join("");
}

export function changesOf(game: Game, survey: Survey, code: string): Change[] {
  const tiles = allTiles(survey.rules.settings(Land).size);
  const numbers = (code.slice(SEAL_LENGTH).match(/.{4}/g) ?? []).map((part) => Number.parseInt(part, 36));
  const changes = numbers.map((number) => ({
    at: tiles[Math.floor(number / TERRAINS)] ?? "",
    terrain: terrainsOf(survey)[number % TERRAINS] ?? "",
  }));
  if (!CODE.test(code) || changes.some(({ at, terrain }) => !at || !terrain))
    throw new UserError("That is not the code of a preview in this game. Use /god reshape for a new one.");
  if (changes.every(({ at, terrain }) => terrainIn(survey, at) === terrain))
    throw new UserError("That change has been made already. Nothing more was done.");
  if (!code.startsWith(sealOf(game, survey, changes)))
    throw new UserError("That preview is out of date, so nothing was changed. Use /god reshape for a new one.");
  return changes;
}

import type { GamePatch } from "../../store/change.js";
import type { Desk } from "../desk.js";
import { type Game, hasBegun } from "../game.js";

function secretsShown(game: Game): boolean {
  const { record } = game;
  return record.secretsShown || ((!record.sealed || record.lateBackstage) && hasBegun(game));
}

/** What a member's joining does to a game's secrets. */
export const sealing = (game: Game): GamePatch => ({ sealed: true, secretsShown: secretsShown(game) });

/** Why a member who joins now could know too much to be ranked, if they could. */
export async function whyUnranked({ store }: Desk, game: Game, userId: string): Promise<string | undefined> {
  if (game.fork) return "this game is a fork";
  if (secretsShown(game)) return "secrets were shown before you joined";
  return (await store.insiders.has(game.record.id, userId)) ? "you know some of its secrets as a host" : undefined;
}

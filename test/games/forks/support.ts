import { hashState } from "../../../src/engine/state.js";
import type { Game } from "../../../src/games/game.js";
import type { Games } from "../../../src/games/index.js";

export const SCRIPTED_ONLY = { modelsOnOffer: ["scripted"] };

/** Plays a channel's game to its end, or to the dawn of `turn`. */
export async function playOn(games: Games, channelId: string, turn = Number.POSITIVE_INFINITY): Promise<Game> {
  for (;;) {
    const game = await games.desk.latest(channelId);
    if (game.record.status !== "running" || game.state.turn >= turn) return game;
    await games.turns.play(game.record.id, true);
    await games.reflecting.settled();
  }
}

export const hashOf = ({ state }: Game): string => hashState(state);

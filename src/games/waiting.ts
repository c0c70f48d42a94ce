import type { CharacterRecord, GamePatch } from "../store/games.js";
import type { Desk } from "./desk.js";
import { type Game, playersOf } from "./game.js";
import { awaited, dueAt } from "./timing.js";

/** The players whom the open turn still waits for. */
export async function awaitedNow(desk: Desk, game: Game, players = playersOf(game)): Promise<CharacterRecord[]> {
  if (game.state.phase !== "plan" || players.length === 0) return [];
  return awaited(players, await desk.store.decisions.ofTurn(game.record.id, game.state.turn));
}

export function wholeDeadline(desk: Desk, { record, state }: Game): GamePatch {
  return state.phase === "plan" ? { nextTurnAt: dueAt({ ...record, turnOpenedAt: desk.now() }, true) } : {};
}

/** The turn's time once `players` are those in the game. Time that has been granted to one who is awaited stands. */
export async function reschedule(desk: Desk, game: Game, players: CharacterRecord[]): Promise<GamePatch> {
  const waiting = (await awaitedNow(desk, game, players)).length > 0;
  const due = dueAt(game.record, waiting);
  return { nextTurnAt: waiting && game.record.nextTurnAt > due ? game.record.nextTurnAt : due };
}

/** Players' time runs from when they can read the last turn, however late its posts were. */
export function startDeadline(desk: Desk, gameId: string): Promise<void> {
  return desk.edit(gameId, async (game) => {
    if ((await awaitedNow(desk, game)).length > 0) await desk.commit(game, { patch: wholeDeadline(desk, game) });
  });
}

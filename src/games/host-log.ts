import type { Desk } from "./desk.js";

/** Notes a use of a power against the channel's unfinished game, if it has one. */
export async function logHostAct({ store, log }: Desk, channelId: string, userId: string, deed: string): Promise<void> {
  const game = await store.games.inChannel(channelId);
  if (!game || game.status === "ended") return;
  await store.hostActs.add({ gameId: game.id, turn: game.turn, userId, deed });
  // The deed can be a secret or hold someone's words, so only the database has it.
  log.info({ game: game.id, turn: game.turn }, "A host used a power.");
}

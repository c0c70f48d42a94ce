import type { Desk } from "../desk.js";
import type { Game } from "../game.js";

/** Why a member who joins now could know too much to be ranked, if they could. */
export async function whyUnranked(
  { store }: Desk,
  { record, state }: Game,
  userId: string,
): Promise<string | undefined> {
  const acts = await store.hostActs.ofGame(record.id);
  const inspected = (id: string): boolean => acts.some((act) => act.userId === id && act.deed.startsWith("inspected"));
  if (inspected(userId)) return "you have inspected this game";
  const showing = (!record.sealed || record.lateBackstage) && (state.turn > 1 || state.phase === "floor");
  // What was shown before the game was sealed is still there to be read.
  const shownEarlier = record.players.some((player) => !player.ranked && !inspected(player.userId));
  return showing || shownEarlier ? "secrets were shown before you joined" : undefined;
}

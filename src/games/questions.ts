import { sceneFor } from "../engine/draft.js";
import type { ActorId } from "../engine/state.js";
import { Asked, Host, host, type Tally } from "../mechanics/host.js";
import type { Desk } from "./desk.js";
import type { Game } from "./game.js";

const hostState = ({ rules, state }: Game) => (rules.has(Host) ? sceneFor(rules, state, host).state(Host) : undefined);

/** Only what the castaways have learnt: a statement that is yet to be checked is not in it. */
export const hostRecord = (game: Game): Tally | undefined => hostState(game)?.record;

/** Castaways' questions that the host can still answer, oldest first. */
export async function openQuestions(desk: Desk, game: Game): Promise<{ actor: ActorId; text: string }[]> {
  const open = game.state.result ? [] : (hostState(game)?.questions ?? []);
  if (!open[0]) return [];
  const events = await desk.store.games.events(game.record.id, open[0].turn);
  return events.filter(Asked.is).filter(({ id }) => open.some(({ event }) => event === id));
}

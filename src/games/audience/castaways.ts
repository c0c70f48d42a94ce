import { UserError } from "../../common/errors.js";
import { echo, oneOf } from "../../common/text.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import { castOf, nameOf } from "../../story/stage.js";
import type { Game } from "../game.js";

const NAMES_OFFERED = 8;

export interface Spectator {
  id: string;
  name: string;
}

/** In an order that stays the same from turn to turn, so that a menu's pages do. */
export const inPlay = (game: Game): ActorId[] => castOf(game).filter((actor) => game.state.status[actor] === ACTIVE);

/** The castaway in play who has this name. */
export function castawayCalled(game: Game, name: string): ActorId {
  const actor = new Vocabulary(game.rules, game.state.names).person(name);
  if (actor && game.state.status[actor] === ACTIVE) return actor;
  const cause = actor ? `${nameOf(game, actor)} is no longer in play` : `Nobody in this game is called ${echo(name)}`;
  const others = inPlay(game).slice(0, NAMES_OFFERED);
  throw new UserError(`${cause}. Try ${oneOf(others.map((other) => nameOf(game, other))) || "the next game"}.`);
}

/** A control outlives its game, and the next one may have a castaway of the same name. */
export function refuseStale({ record }: Game, gameId: string | undefined, command: string): void {
  if (gameId !== undefined && gameId !== record.id)
    throw new UserError(`That was for an earlier game. Use /${command} for this one.`);
}

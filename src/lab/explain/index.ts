import type { GameEvent } from "../../engine/events.js";
import { causesOf, sentence } from "../../games/powers/causes.js";
import type { Stage } from "../../story/stage.js";
import { prominenceOf } from "../../story/telling.js";
import type { Played } from "../played.js";
import type { Chain } from "../result.js";

const MOST_CHAINS = 3;

/** The chains behind a few of a game's turning points. */
export function notableChains(game: Played): Chain[] {
  const stage: Stage = { ...game, open: true, minds: {} };
  const line = (event: GameEvent, depth: number): Chain["lines"][number] => ({
    event: event.id,
    turn: event.turn,
    depth,
    text: sentence(stage, event),
  });
  return game.events
    .filter((event) => event.causes.length > 0 && prominenceOf(stage, event) === "headline")
    .slice(-MOST_CHAINS)
    .map((event) => ({
      title: `A turning point on turn ${event.turn}`,
      lines: [line(event, 0), ...causesOf(event, game.events).causes.map((cause) => line(cause, 1))],
    }));
}

import { meanBy, range, sum, sumBy } from "es-toolkit";
import { Chance } from "../../src/engine/chance.js";
import { type GameEvent, Refused } from "../../src/engine/events.js";
import { GameState } from "../../src/engine/state.js";
import { Gathered } from "../../src/mechanics/gathering.js";
import { sizeOf } from "../../src/mechanics/items.js";
import { Deposited, Sailed } from "../../src/mechanics/raft/slice.js";
import { dealMoves, workMoves } from "../../src/minds/menu/moves.js";
import type { Store } from "../../src/store/index.js";
import type { World } from "../../src/worlds/world.js";
import { simulate } from "../../test/support/simulate.js";

export interface Harvest {
  gathered: number;
  deposited: number;
  sailed: number;
  /** The whole cast's. */
  points: number;
}

export interface Figures extends Harvest {
  replies: number;
  /** Read at the first attempt, with no repair and no stand-in. */
  usable: number;
  actions: number;
  refused: number;
  lines: number;
  repeats: number;
  orders: number;
  reflections: number;
  vectors: number;
}

function harvestOf(events: GameEvent[], { result }: GameState): Harvest {
  return {
    gathered: sumBy(events.filter(Gathered.is), ({ items }) => sizeOf(items)),
    deposited: sumBy(events.filter(Deposited.is), ({ items }) => sizeOf(items)),
    sailed: sumBy(events.filter(Sailed.is), ({ crew }) => crew.length),
    points: sum(Object.values(result?.scores ?? {})),
  };
}

export async function figuresOf(store: Store, id: string): Promise<Figures> {
  const { turn, characters, state } = await store.games.byId(id);
  const events = await store.games.events(id, 0);
  const turns = await Promise.all(range(1, turn + 1).map((each) => store.decisions.ofTurn(id, each)));
  const asked = turns.flat().filter(({ source }) => source !== "order");
  const own = asked.filter(({ source }) => source === "model");
  const stoodIn = (event: GameEvent): boolean =>
    turns[event.turn - 1]?.some(
      ({ actor, phase, source }) => actor === event.actor && phase === "plan" && source === "fallback",
    ) ?? false;
  const played = events.filter((event) => !stoodIn(event));
  const memories = (await Promise.all(characters.map(({ actor }) => store.memories.of(id, actor)))).flat();
  return {
    ...harvestOf(played, GameState.parse(state)),
    replies: asked.length,
    usable: own.filter(({ trouble }) => !trouble).length,
    actions: sumBy(own, ({ decision }) => decision.actions.length),
    refused: played.filter(Refused.is).length,
    lines: own.filter(({ decision, repeated }) => decision.say || repeated).length,
    repeats: own.filter(({ repeated }) => repeated).length,
    orders: turns.flat().length - asked.length,
    reflections: memories.filter(({ kind }) => kind === "reflection").length,
    vectors: memories.filter(({ vector }) => vector).length,
  };
}

const BASELINE_GAMES = 40;

/** What the menu achieves by itself: the mean of games on the same map in which every choice is drawn by lot. */
export function byLot(world: World, seed: number): Harvest & { turns: number } {
  const games = range(BASELINE_GAMES).map((draw) => {
    const chance = Chance.from(seed, draw);
    const { events, state } = simulate(world, seed, {
      policy(perception) {
        const lists = [
          workMoves(perception),
          [...dealMoves(perception), ...(perception.view.phase === "plan" ? [undefined] : [])],
        ];
        return { actions: lists.flatMap((moves) => (moves.length > 0 && chance.pick(moves)?.intent) || []) };
      },
    });
    return { ...harvestOf(events, state), turns: state.turn };
  });
  const mean = (key: keyof (typeof games)[number]): number => Number(meanBy(games, (game) => game[key]).toFixed(1));
  return {
    gathered: mean("gathered"),
    deposited: mean("deposited"),
    sailed: mean("sailed"),
    points: mean("points"),
    turns: mean("turns"),
  };
}

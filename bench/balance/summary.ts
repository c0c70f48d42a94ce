import { meanBy } from "es-toolkit";
import { Refused } from "../../src/engine/events.js";
import { Allied } from "../../src/mechanics/alliances/slice.js";
import { isEmpty, plus } from "../../src/mechanics/items.js";
import { Met } from "../../src/mechanics/land/sight.js";
import { Capsized, Rafts, Sailed } from "../../src/mechanics/raft/slice.js";
import { Stole } from "../../src/mechanics/theft.js";
import { Countered, giftIn, Traded, TradeVoid, tangible } from "../../src/mechanics/trade/slice.js";
import type { Strategy, World } from "../../src/worlds/world.js";
import type { Simulation } from "../../test/support/simulate.js";
import { type Story, shelterAt, storiesIn, warningsDue } from "./stories.js";
import { variety } from "./variety.js";

export interface Seat {
  strategy: Strategy;
  points: number;
  onFirstRaft: boolean;
  metByTurn3: boolean;
}

/** All that the table needs of one game. */
export interface Summary {
  turns: number;
  escaped: boolean;
  firstSailing: number | null;
  allDead: boolean;
  /** Deals that settled, apart from gifts, swaps of maps and truces. */
  trades: number;
  voidDeals: number;
  countered: boolean;
  allied: boolean;
  theft: boolean;
  allyLeft: boolean;
  /** Whether the game's first betrayal sailed, if there was one. */
  betrayalSailed: boolean | null;
  actions: number;
  refused: number;
  seats: Seat[];
  stories: Story[];
  /** The share of the cast that was in a cave when the last warning fell due. */
  sheltered: number;
  /** The share of lines that differ once names and numbers are masked. */
  variety: number;
}

/** A betrayal is a betrayer putting to sea with an empty place and an ally left ashore. */
function firstBetrayal(world: World, { rules, events }: Simulation): boolean | null {
  const betrayers = world.cast.filter(({ strategy }) => strategy === "betrayer").map(({ name }) => name);
  const attempt = events.find(
    (event) =>
      (Sailed.is(event) || Capsized.is(event)) &&
      betrayers.includes(event.actor) &&
      event.leftBehind.length > 0 &&
      event.crew.length < rules.settings(Rafts).seats,
  );
  return attempt ? Sailed.is(attempt) : null;
}

export function summarise(world: World, game: Simulation): Summary {
  const { state, events } = game;
  const first = events.find(Sailed.is);
  const lastWarning = warningsDue(events).at(-1);
  const meetings = events.filter(Met.is).filter(({ turn }) => turn <= 3);
  return {
    turns: state.turn,
    escaped: first !== undefined,
    firstSailing: first?.turn ?? null,
    allDead: Object.values(state.status).every((status) => status === "dead"),
    trades: events.filter(Traded.is).filter((deal) => !giftIn(deal) && !isEmpty(tangible(plus(deal.give, deal.want))))
      .length,
    stories: storiesIn(events),
    sheltered: lastWarning ? meanBy([...shelterAt(events, lastWarning).values()], Number) : 0,
    variety: variety(events, Object.values(state.names)),
    voidDeals: events.filter(TradeVoid.is).length,
    countered: events.some(Countered.is),
    allied: events.some(Allied.is),
    theft: events.filter(Stole.is).some(({ success }) => success),
    allyLeft: Boolean(first?.leftBehind.length),
    betrayalSailed: firstBetrayal(world, game),
    actions: game.actions,
    refused: events.filter(Refused.is).length,
    seats: world.cast.map(({ name, strategy }) => ({
      strategy,
      points: state.result?.scores[name] ?? 0,
      onFirstRaft: first?.crew.includes(name) ?? false,
      metByTurn3: meetings.some(({ actor, other }) => actor === name || other === name),
    })),
  };
}

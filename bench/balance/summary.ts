import { Refused } from "../../src/engine/events.js";
import { Allied, AllyGone, WalkedOut } from "../../src/mechanics/alliances/slice.js";
import { isEmpty } from "../../src/mechanics/items.js";
import { Met } from "../../src/mechanics/land/sight.js";
import { Capsized, Rafts, Sailed } from "../../src/mechanics/raft/slice.js";
import { Stole } from "../../src/mechanics/theft.js";
import { Countered, Traded, TradeVoid } from "../../src/mechanics/trade/slice.js";
import type { Strategy, World } from "../../src/worlds/world.js";
import type { Simulation } from "../../test/support/simulate.js";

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
  /** Swaps that settled with something going each way. */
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
}

/** A betrayal is a betrayer putting to sea with an empty place and an ally left ashore. */
function firstBetrayal(world: World, { rules, events }: Simulation): boolean | null {
  const teams = new Map<string, string[]>();
  for (const event of events) {
    if (Allied.is(event)) for (const id of event.members) teams.set(id, event.members);
    if (WalkedOut.is(event) || AllyGone.is(event)) {
      teams.delete(event.actor);
      for (const id of event.remaining) teams.set(id, event.remaining);
    }
    if (!Sailed.is(event) && !Capsized.is(event)) continue;
    const { actor, crew } = event;
    const betrayer = world.cast.some(({ name, strategy }) => name === actor && strategy === "betrayer");
    const stranded = teams.get(actor)?.some((id) => !crew.includes(id));
    if (betrayer && stranded && crew.length < rules.settings(Rafts).seats) return Sailed.is(event);
  }
  return null;
}

export function summarise(world: World, game: Simulation): Summary {
  const { state, events } = game;
  const first = events.find(Sailed.is);
  const meetings = events.filter(Met.is).filter(({ turn }) => turn <= 3);
  return {
    turns: state.turn,
    escaped: first !== undefined,
    firstSailing: first?.turn ?? null,
    allDead: Object.values(state.status).every((status) => status === "dead"),
    trades: events.filter(Traded.is).filter(({ give, want }) => !isEmpty(give) && !isEmpty(want)).length,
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

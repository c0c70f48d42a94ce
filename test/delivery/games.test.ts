import { once, range, sumBy, uniq } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import type { Intent } from "../../src/engine/decision.js";
import { type GameEvent, Refused } from "../../src/engine/events.js";
import { allTiles } from "../../src/engine/grid.js";
import { rehearse } from "../../src/engine/rehearse.js";
import { activeActors, type GameState, hashState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { createGame } from "../../src/engine/turn.js";
import { briefing, choices, overviewOf, viewFor } from "../../src/engine/view.js";
import { Couriers } from "../../src/mechanics/delivery/couriers/slice.js";
import { Dispatch } from "../../src/mechanics/delivery/dispatch/slice.js";
import {
  Delivered,
  DrinkBought,
  OrderAwarded,
  OrderFailed,
  ScooterBought,
} from "../../src/mechanics/delivery/events.js";
import { measuresOf } from "../../src/mechanics/delivery/measures.js";
import { isWall, Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Spoke } from "../../src/mechanics/talk.js";
import { perceive } from "../../src/minds/mind.js";
import { PLAIN_LINES } from "../../src/minds/policies/delivery/cues.js";
import { autopilot } from "../../src/minds/policies/index.js";
import { buildPrompt } from "../../src/minds/prompt.js";
import { estimateTokens } from "../../src/models/tokens.js";
import { castWorld, companyOf, namesOf, rulesOf } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";
import { DELIVERY } from "./town.js";

const CASH = 110;
const usual = castWorld(DELIVERY, { agents: 4, turns: 14 });
const rich = { ...usual, mechanics: { ...usual.mechanics, couriers: { cash: CASH }, dispatch: { demand: 0.6 } } };
const rules = rulesOf(rich);

/** Half from the menu, and half any action with any arguments. The host meddles, and people come and go. */
function playAtRandom(seed: number) {
  const chance = Chance.from("random", seed);
  const steps: { input: Input; state: GameState; events: GameEvent[] }[] = [];
  let { state } = createGame(rules, seed, namesOf(rich));
  const play = (input: Input): void => {
    const next = applyInput(rules, state, input);
    state = next.state;
    steps.push({ input, ...next });
  };
  const anything = (actor: string): Intent => {
    const { orders } = Dispatch.state.parse(state.slices.dispatch);
    const own = orders.filter(({ owner }) => owner === actor).map(({ id }) => `#${id}`);
    const tile = chance.pick(allTiles(13));
    const junk = () => chance.pick(["constructor", "__proto__", "", "#0", null, 7, [], tile, "scooter", "fast", actor]);
    const or = (sound: unknown) => (chance.odds(0.75) ? sound : junk());
    return {
      type: chance.pick([...rules.actions.keys(), "share", "share", "fly"]),
      target: or(chance.pick([...own, ...own, tile])),
      via: or(chance.pick(state.order)),
      item: chance.pick([undefined, undefined, junk()]),
      amount: or(chance.between(-1, 9)),
    };
  };
  const decide = (actor: string) => {
    const menu = choices(rules, viewFor(rules, state, actor)).map(({ intent }) => intent);
    const actions = [...chance.shuffle(menu).slice(0, 3), anything(actor), anything(actor)];
    return [actor, { actions: chance.shuffle(actions).slice(0, chance.between(0, 4)) }];
  };
  const meddle = (): void => {
    const at = chance.pick(allTiles(13));
    const power = { type: chance.pick(["roadblock", "roadblock", "downpour", "rush_order"]), at, turns: 2 };
    const guest = { kind: "join", actor: `guest${steps.length}`, name: "Guest" } as const;
    const rare = chance.odds(0.5) ? guest : ({ kind: "quit", actor: chance.pick(state.order) } as const);
    try {
      play({ step: "intervene", intervention: chance.odds(0.15) ? rare : { kind: "power", power } });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  };
  while (!state.result) {
    if (chance.odds(0.3)) meddle();
    if (state.phase === "begin") play({ step: "begin" });
    else {
      const decisions = Object.fromEntries(activeActors(state).map(decide));
      play({ step: state.phase === "plan" ? "propose" : "resolve", decisions });
    }
  }
  return { seed, steps, state, events: steps.flatMap(({ events }) => events) };
}

describe("random play, legal or not", () => {
  const games = once(() => range(8).map(playAtRandom));

  test("reaches every event of the world", () => {
    const reached = games().flatMap(({ events }) => events.map(({ type }) => type));
    const own = rules.mechanics.filter(({ id }) => ["traffic", "couriers", "dispatch", "sharing"].includes(id));
    expect(own.flatMap(({ events }) => events.filter(({ type }) => !reached.includes(type)))).toEqual([]);
  });

  test("money is whole, never owed, and changes only by fees, purchases and fines", () => {
    for (const { steps } of games()) {
      const events: GameEvent[] = [];
      for (const step of steps) {
        events.push(...step.events);
        const couriers = Object.entries(Couriers.state.parse(step.state.slices.couriers).couriers);
        const paid = sumBy(events.filter(Delivered.is), (event) => event.paid);
        const bought = [...events.filter(DrinkBought.is), ...events.filter(ScooterBought.is)];
        const spent = sumBy(bought, ({ price }) => price) + sumBy(events.filter(OrderFailed.is), ({ fine }) => fine);
        expect(sumBy(couriers, ([, { cash }]) => cash - CASH)).toBe(paid - spent);
        expect(couriers.filter(([, { cash, energy }]) => cash < 0 || energy < 0 || energy > 60)).toEqual([]);
      }
    }
  });

  test("each order that is won ends once, and the measures agree with the scores", () => {
    for (const { events, state } of games()) {
      const ended = [...events.filter(Delivered.is), ...events.filter(OrderFailed.is)].map(({ order }) => order);
      const won = events.filter(OrderAwarded.is).map(({ order }) => order);
      expect(ended.sort()).toEqual(won.sort());
      for (const [actor, { profit }] of Object.entries(measuresOf(state.order, events)))
        expect(profit).toBe(state.result?.scores[actor]);
    }
  });

  test("everyone stays on open ground, is briefed in words, and is offered only what is legal", () => {
    for (const { state } of games()[0]
      .steps.concat(games()[1].steps)
      .filter((step) => step.state.phase === "plan")) {
      const { tiles, walkers } = Land.state.parse(state.slices.land);
      for (const actor of activeActors(state)) {
        const view = viewFor(rules, state, actor);
        expect(isWall(rules, terrainOn(rules, tiles, walkers[actor].at))).toBe(false);
        expect(JSON.stringify([briefing(rules, view), overviewOf(rules, state, true)])).not.toMatch(/undefined|NaN/);
        for (const { intent } of choices(rules, view))
          expect(rehearse(rules, state, actor, [intent]).problem, JSON.stringify(intent)).toBeUndefined();
      }
    }
  });

  test("the inputs give the same hash again, with the state stored after each step", () => {
    for (const { seed, steps, state } of games().slice(0, 4)) {
      const stored = (one: GameState) => rules.readState(JSON.parse(JSON.stringify(one)));
      const start = createGame(rules, seed, namesOf(rich)).state;
      const end = steps.reduce((now, { input }) => applyInput(rules, stored(now), input).state, start);
      expect(hashState(end)).toBe(hashState(state));
    }
  });
});

describe("scripted couriers", () => {
  const world = castWorld(DELIVERY, { agents: 8 });
  const games = once(() => [1, 2, 3].map((seed) => simulate(world, seed)));

  test("do business in their own ways, and are seldom refused", () => {
    const events = games().flatMap((game) => game.events);
    const { Kit, Mo, Zed, Dot, Ines, Lucian } = measuresOf(Object.keys(namesOf(world)), events);
    const rate = (actor: string) => {
      const won = events.filter(OrderAwarded.is).filter((event) => event.actor === actor);
      return sumBy(won, ({ amount }) => amount) / sumBy(won, ({ most }) => most);
    };
    expect(rate("Kit")).toBeLessThan(rate("Mo") - 0.1);
    expect([Dot.investments, Kit.shares, Ines.drinks]).toEqual([0, 0, 0]);
    expect([Zed.investments, Zed.drinks, Lucian.shares, Mo.shares]).not.toContain(0);
    expect(events.filter(Refused.is).length).toBeLessThan(sumBy(games(), ({ actions }) => actions) / 100);
  });

  test("never say the same thing twice", () => {
    for (const { events } of games()) {
      const lines = events.filter(Spoke.is).map(({ actor, text }) => `${actor}: ${text}`);
      expect(lines.length).toBeGreaterThan(40);
      expect(uniq(lines)).toEqual(lines);
    }
  });

  test("have lines only for situations that exist, with blanks that can be filled", () => {
    const blanks = (lines: string[]) => uniq(lines.flatMap((line) => line.match(/\{\w+\}/g) ?? []));
    const plain = new Map(Object.entries(PLAIN_LINES));
    for (const { name, lines } of companyOf(DELIVERY)) {
      for (const [cue, own] of Object.entries(lines)) {
        expect(plain.has(cue), `${name} ${cue}`).toBe(true);
        expect(blanks(plain.get(cue) ?? []), `${name} ${cue}`).toEqual(expect.arrayContaining(blanks(own)));
      }
    }
  });
});

test("the autopilot earns, and never speaks, shares or invests", () => {
  const { events, state } = simulate(rich, 3, { policy: autopilot });
  const all = Object.values(measuresOf(state.order, events));
  expect(all.filter(({ profit, shares, investments }) => profit <= 0 || shares + investments > 0)).toEqual([]);
  expect(events.filter(Spoke.is)).toEqual([]);
});

test("a prompt among 20 couriers is little longer than one among 4", () => {
  const longest = (agents: number): number => {
    const world = castWorld(DELIVERY, { agents });
    const sizes: number[] = [];
    simulate(world, 1, {
      until: ({ state }) => state.turn >= 6,
      meddle({ rules: own, state, events }) {
        for (const persona of world.cast) {
          const prompt = buildPrompt(
            { world, persona, model: "any", seed: 1 },
            perceive(own, state, events, persona.name),
          );
          sizes.push(sumBy(prompt, ({ content }) => estimateTokens(content)));
        }
        return undefined;
      },
    });
    return Math.max(...sizes);
  };
  const [few, many] = [longest(4), longest(20)];
  expect(many).toBeLessThan(Math.min(2200, few * 1.25));
});

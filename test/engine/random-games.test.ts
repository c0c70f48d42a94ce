import { isPlainObject, mapValues, sum } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Bundle } from "../../src/engine/decision.js";
import { namerOf } from "../../src/engine/draft.js";
import type { GameEvent } from "../../src/engine/events.js";
import { activeActors, type GameState, hashState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { briefing, overviewOf, suggestions, viewFor } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { ChallengeWon } from "../../src/mechanics/challenges/index.js";
import { Judged } from "../../src/mechanics/claims/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import {
  Absconded,
  Escrowed,
  PromiseBroken,
  PromiseKept,
  PromiseMade,
  Promises,
  PromiseVoid,
  Spilt,
} from "../../src/mechanics/promises/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { Stole } from "../../src/mechanics/theft.js";
import { Traded, tangible } from "../../src/mechanics/trade/slice.js";
import { stateOf } from "../support/island.js";
import { forEveryGame } from "../support/random-games.js";
import { GOODS } from "../support/random-moves.js";

test("random games reach the deep rules, and the engine plays and retells them without throwing", () => {
  const reached = new Set<string>();
  const expected = [
    ...["arrived", "quit", "refused", "gathered", "took", "cache_found", "died", "supplied", "reshaped"],
    ...["traded", "secret trade", "countered", "trade_void", "lapsed", "theft from pack", "theft from raft"],
    ...[
      "storm",
      "false_alarm",
      "battered",
      "allied",
      "walked_out",
      "rafts_merged",
      "raft_claimed",
      "capsized",
      "sailed",
    ],
    ...["give", "deposit", "build", "meet", "seat", "peace"].flatMap((kind) => [`${kind} kept`, `${kind} broken`]),
    ...["stake kept", "stake broken", "stake void", "absconded", "spilt", "staked deal", "map deal"],
    ...["true", "hearsay", "unfounded", "lie", "found_out", "borne_out", "lie_exposed", "lie_revealed"],
    ...["campfire", "addressed", "kept_silent", "expelled", "vote_failed", "quit at the fire", "last_words"],
    ...["huddle", "order_agreed", "order_broken", "sabotage", "asked", "answered", "host_checked"],
    ...["blight_fell", "withered", "blight_lifted", "beast_came", "mauled", "beast_left"],
    ...["treasure_buried", "treasure_found", "challenge_set", "challenge_won", "challenge_lapsed"],
  ];
  forEveryGame(({ rules, steps }) => {
    for (const { before, events, state } of steps) {
      for (const event of events) {
        reached.add(event.type);
        if (Stole.is(event) && event.success) reached.add(`theft from ${event.from}`);
        if (event.type === "traded" && event.secret) reached.add("secret trade");
        if (Traded.is(event) && event.stake) reached.add("staked deal");
        if (Traded.is(event) && event.give.map) reached.add("map deal");
        if (Judged.is(event)) reached.add(event.verdict);
        if (event.type === "quit" && before.phase === "floor") reached.add("quit at the fire");
        if (PromiseKept.is(event) || PromiseBroken.is(event) || PromiseVoid.is(event)) {
          const ending = event.type.replace("promise_", "");
          reached.add(`${event.pledge.kind} ${ending}`);
          if (Object.keys(event.stake).length > 0) reached.add(`stake ${ending}`);
        }
        expect(rules.tell(event, namerOf(state.names))).not.toMatch(/undefined|NaN|\[object|native code|\n/);
        expect(Math.max(0, ...event.causes)).toBeLessThan(event.id);
      }
    }
  });
  expect(expected.filter((type) => !reached.has(type))).toEqual([]);
});

describe("the books", () => {
  /** Amounts by "holder item". Rafts count as one holder, because events do not say which is meant. */
  class Ledger extends Map<string, number> {
    move(items: unknown, from?: unknown, to?: unknown): void {
      for (const [item, amount] of Object.entries(Bundle.parse(items))) {
        if (from) this.#add(`${from} ${item}`, -amount);
        if (to) this.#add(`${to} ${item}`, amount);
      }
    }

    #add(key: string, amount: number): void {
      const total = (this.get(key) ?? 0) + amount;
      if (total === 0) this.delete(key);
      else this.set(key, total);
    }
  }

  function stockOf(state: GameState): Ledger {
    const ledger = new Ledger();
    const { packs, ground } = stateOf(state, Packs);
    for (const [holder, items] of Object.entries({ ...packs, ...ground })) ledger.move(items, undefined, holder);
    for (const { materials } of stateOf(state, Rafts).rafts) ledger.move(materials, undefined, "rafts");
    for (const { id, stake } of stateOf(state, Promises).open) ledger.move(stake, undefined, `promise ${id}`);
    return ledger;
  }

  function enter(ledger: Ledger, event: GameEvent, state: GameState): void {
    const { type, actor, items, at } = event;
    if (["equipped", "gathered", "cache_found", "treasure_found"].includes(type)) ledger.move(items, undefined, actor);
    if (["ate", "battered", "mauled"].includes(type)) ledger.move(items, actor);
    if (type === "delivered") ledger.move(items, actor, event.to);
    if (type === "supplied") ledger.move(items, undefined, at);
    if (type === "dropped") ledger.move(items, actor, at);
    if (type === "took") ledger.move(items, at, actor);
    if (type === "deposited") ledger.move(items, actor, "rafts");
    if (type === "rafts_merged") ledger.move(event.surplus, "rafts");
    if (type === "sailed") ledger.move(event.materials, "rafts");
    if (ChallengeWon.is(event)) {
      for (const winner of event.winners) {
        ledger.move(event.reward, undefined, winner);
        if (event.goal.kind === "bring") ledger.move(event.goal.items, winner);
      }
    }
    if (Traded.is(event)) {
      ledger.move(tangible(event.give), actor, event.to);
      ledger.move(tangible(event.want), event.to, actor);
    }
    const escrow = `promise ${event.promise}`;
    if (Escrowed.is(event)) ledger.move(event.stake, actor, escrow);
    if (PromiseKept.is(event) || PromiseVoid.is(event) || Absconded.is(event)) ledger.move(event.stake, escrow, actor);
    if (PromiseBroken.is(event)) ledger.move(event.stake, escrow, event.to);
    if (Spilt.is(event)) ledger.move(items, actor, event.at ?? stateOf(state, Land).walkers[event.actor]?.at);
    if (Stole.is(event) && event.success) {
      ledger.move({ [event.item]: 1 }, event.from === "raft" ? "rafts" : event.victims[0], actor);
    }
  }

  // `Bundle.parse` also refuses any amount that is not a positive whole number.
  test("goods and stakes are made, moved and lost only as the events say", () => {
    forEveryGame(({ start, steps }) => {
      const ledger = stockOf(start);
      for (const { events, state } of steps) {
        for (const event of events) enter(ledger, event, state);
        expect(Object.fromEntries(stockOf(state))).toEqual(Object.fromEntries(ledger));
      }
    });
  });

  test("every promise ends exactly once, and all its stake goes to one party", () => {
    forEveryGame(({ steps }) => {
      const events = steps.flatMap((step) => step.events);
      for (const made of events.filter(PromiseMade.is)) {
        const story = events.filter(({ promise }) => promise === made.id);
        const endings = story.filter(({ type }) => type.startsWith("promise_"));
        expect(endings).toEqual([story.at(-1)]);
        expect(endings).toMatchObject([{ actor: made.actor, to: made.to }]);
        expect(endings[0]?.turn).toBeLessThanOrEqual(Math.max(made.pledge.due ?? 0, made.turn + 1));
        for (const [index, theft] of story.entries())
          if (Absconded.is(theft)) expect(story[index - 1]).toMatchObject({ holder: theft.actor });
      }
      expect(steps.map(({ state }) => stateOf(state, Promises).open).at(-1)).toEqual([]);
    });
  });

  test("no pack is over capacity, and a raft's owners are exactly one team", () => {
    forEveryGame(({ steps }) => {
      for (const { state } of steps) {
        const loads = Object.values(stateOf(state, Packs).packs).map((pack) =>
          sum(GOODS.map((good) => pack[good] ?? 0)),
        );
        expect(Math.max(...loads)).toBeLessThanOrEqual(8);

        const crews = stateOf(state, Rafts).rafts.map(({ owners }) => owners);
        expect(activeActors(state).filter((id) => crews.flat().includes(id))).toHaveLength(crews.flat().length);
        for (const owners of crews.filter(({ length }) => length > 0)) {
          const alliance = stateOf(state, Alliances).alliances.find(({ members }) =>
            owners.some((id) => members.includes(id)),
          );
          expect(owners.toSorted()).toEqual(alliance?.members.toSorted() ?? owners.slice(0, 1));
        }
      }
    });
  });
});

describe("replays", () => {
  function storedWithKeysReversed(value: unknown): unknown {
    return JSON.parse(JSON.stringify(value), (_, part) =>
      isPlainObject(part) ? Object.fromEntries(Object.entries(part).reverse()) : part,
    );
  }

  function frozen<T>(value: T): T {
    if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
    return value;
  }

  test("the same inputs give the same game, and no step changes what it is given", () => {
    forEveryGame(({ rules, start, steps }) => {
      let state = start;
      for (const step of steps) {
        const next = applyInput(rules, frozen(state), frozen(step.input));
        expect(JSON.stringify(next)).toBe(JSON.stringify({ state: step.state, events: step.events }));
        state = next.state;
      }
    });
  });

  test("a game is the same, and reads the same, when a database reorders its keys at every step", () => {
    forEveryGame(({ rules, steps }) => {
      const shown = (state: GameState): string[] => [
        JSON.stringify(overviewOf(rules, state, true)),
        ...activeActors(state).flatMap((id) => briefing(rules, viewFor(rules, state, id))),
        ...activeActors(state).map((id) =>
          JSON.stringify(suggestions(rules, viewFor(rules, state, id)).map(({ type, target }) => [type, target])),
        ),
      ];
      const told = (events: GameEvent[]): string[] => events.map((event) => rules.tell(event, String));
      for (const step of steps) {
        const stored = rules.readState(storedWithKeysReversed(step.before));
        const next = applyInput(rules, stored, storedWithKeysReversed(step.input) as Input);
        expect(hashState(next.state)).toBe(hashState(step.state));
        expect(told(next.events)).toEqual(told(step.events));
        if (step.state.phase === "over") expect(shown(stored)).toEqual(shown(step.before));
      }
    });
  });

  test("the hash ignores display names and free text", () => {
    const erased = (input: Input): Input =>
      JSON.parse(JSON.stringify(input), (key, part) =>
        ["name", "say", "thought", "text"].includes(key) && typeof part === "string" && part.trim() ? "[erased]" : part,
      );
    forEveryGame(({ rules, start, steps }) => {
      let state = { ...start, names: mapValues(start.names, () => "Someone") };
      for (const step of steps) {
        state = applyInput(rules, state, erased(step.input)).state;
        expect(hashState(state)).toBe(hashState(step.state));
      }
    });
  });
});

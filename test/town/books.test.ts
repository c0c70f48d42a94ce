import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { distance } from "../../src/engine/grid.js";
import { rehearse } from "../../src/engine/rehearse.js";
import { hashState } from "../../src/engine/state.js";
import { applyInput } from "../../src/engine/steps.js";
import { createGame } from "../../src/engine/turn.js";
import { briefing, choices, overviewOf, viewFor } from "../../src/engine/view.js";
import { plus } from "../../src/mechanics/items.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Departures } from "../../src/mechanics/town/departures.js";
import { Invention } from "../../src/mechanics/town/invention/slice.js";
import { Lore, loreKey } from "../../src/mechanics/town/lore/slice.js";
import { Stores } from "../../src/mechanics/town/stores/slice.js";
import { Techniques } from "../../src/mechanics/town/techniques.js";
import { canCarryOn } from "../../src/minds/orders.js";
import { parsePlan, phraseOf } from "../../src/minds/phrases.js";
import { autopilot, scriptedDecision } from "../../src/minds/policies/index.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { namesOf, rulesOf } from "../../src/worlds/world.js";
import { stateOf } from "../support/island.js";
import { simulate } from "../support/simulate.js";
import { aTown } from "../support/town.js";

const everything = (state) =>
  [stateOf(state, Packs).packs, stateOf(state, Packs).ground, stateOf(state, Stores).goods]
    .flatMap((holders) => Object.values(holders))
    .reduce(plus, {});

describe.each([1, 2])("a town on seed %i", (seed) => {
  const world = aTown({ turns: 36 });
  const plans = [];
  const mornings = [];
  const { rules, state, events } = simulate(world, seed, {
    meddle: (game) => void mornings.push(game.state),
    policy(perception, persona) {
      const decision = scriptedDecision(perception, persona, seed);
      const turn = perception.view.turn - 1;
      plans[turn] = { ...plans[turn], [persona.name]: decision };
      return decision;
    },
  });
  const living = (at) => at.order.filter((actor) => at.status[actor] === "active");

  test("gains and loses goods only as its events say", () => {
    const made = events.flatMap((e) => (["gathered", "crafted"].includes(e.type) ? e.items : []));
    const spent = events.flatMap((e) => {
      if (e.type === "ate") return e.items;
      return e.used ?? (["warmed", "tool_wore_out"].includes(e.type) ? { [e.fuel ?? e.tool]: 1 } : []);
    });
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["crafted", "warmed", "invented", "group_founded"]),
    );
    expect([everything(state), ...spent].reduce(plus)).toEqual([everything(mornings[0]), ...made].reduce(plus));
  });

  test("replays to the same hash through storage, with every name and word changed", () => {
    const reworded = (value) =>
      JSON.parse(JSON.stringify(value), (key, text) =>
        text && ["say", "name", "text"].includes(key) ? "erased" : text,
      );
    const stored = (at) =>
      JSON.parse(JSON.stringify(at), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      );
    let again = createGame(rules, seed, namesOf(world)).state;
    for (const [turn, decisions] of plans.entries()) {
      again = applyInput(rules, rules.readState(stored(again)), { step: "begin" }).state;
      const planned = applyInput(rules, again, { step: "propose", decisions: reworded(decisions) }).state;
      const original = applyInput(rules, mornings[turn], { step: "propose", decisions }).state;
      expect(hashState(planned)).toBe(hashState(original));
      again = applyInput(rules, planned, { step: "resolve", decisions: {} }).state;
    }
    expect(hashState(again)).toBe(hashState(state));
    expect(Object.values(again.texts)).toContain("erased");
  }, 60_000);

  test("shows nobody what they could not know", () => {
    const morning = mornings[19];
    for (const me of living(morning)) {
      const other = structuredClone(morning);
      const others = (record, change) => mapValues(record, (value, id) => (id === me ? value : change(value)));
      const [packs, stores, workshop] = [Packs, Stores, Invention].map((slice) => stateOf(other, slice));
      packs.packs = others(packs.packs, () => ({ axe: 7 }));
      stores.goods = mapValues(stores.goods, () => ({ ore: 99 }));
      stores.seen = others(stores.seen, () => ({}));
      workshop.workshops = others(workshop.workshops, () => ({
        devices: {},
        hints: { fishing: ["odd"] },
        project: null,
      }));
      stateOf(other, Techniques).known = others(stateOf(other, Techniques).known, () => []);
      stateOf(other, Departures).lastTurns = others(stateOf(other, Departures).lastTurns, () => 20);
      const { pieces, known } = stateOf(other, Lore);
      for (const id of Object.keys(pieces))
        if (!known[me]?.some((piece) => String(piece.id) === id)) other.texts[loreKey(id)] = "unheard";

      expect(viewFor(rules, other, me)).toEqual(viewFor(rules, morning, me));
      expect(overviewOf(rules, other, false)).toEqual(overviewOf(rules, morning, false));
    }
  });

  test("hears speech only within earshot", () => {
    const speeches = events.filter(({ type }) => type === "speech");
    expect(speeches.length).toBeGreaterThan(30);
    for (const { turn, actor = "", witnesses } of speeches) {
      const { walkers } = stateOf(mornings[turn - 1], Land);
      const near = living(mornings[turn - 1]).filter((id) => distance(walkers[id].at, walkers[actor].at) <= 2);
      expect([...witnesses].sort()).toEqual(near.sort());
    }
  });

  test("offers choices that are legal, and that read back from their own words", () => {
    for (const morning of mornings.filter(({ turn }) => turn % 7 === 0))
      for (const me of living(morning).slice(0, 4)) {
        const offered = choices(rules, viewFor(rules, morning, me));
        expect(offered).not.toEqual([]);
        for (const { intent } of offered) {
          expect(rehearse(rules, morning, me, [intent]).problem).toBeUndefined();
          expect(parsePlan(phraseOf(intent, String), new Vocabulary(rules, morning.names, me))).toEqual([intent]);
        }
        expect(briefing(rules, viewFor(rules, morning, me)).join(" ")).not.toMatch(/undefined|NaN/);
      }
  }, 60_000);
});

test("standing orders spare most calls, and keep people alive", () => {
  let [turns, calls] = [0, 0];
  const { events } = simulate(aTown({ turns: 26 }), 3, {
    policy(perception, persona, seed) {
      turns++;
      if (canCarryOn(perception)) return {};
      calls++;
      return scriptedDecision(perception, persona, seed);
    },
  });
  expect(calls / turns).toBeLessThan(0.7);
  expect(events.filter(({ type }) => type === "died")).toEqual([]);
}, 60_000);

test("the autopilot works in silence, and keeps a town alive until winter", () => {
  const { events, state } = simulate(aTown({ agents: 5, turns: 18 }), 1, { policy: autopilot });
  expect(Object.values(state.status)).toEqual(Array(5).fill("active"));
  expect(events.filter(({ type }) => ["speech", "refused", "group_founded"].includes(type))).toEqual([]);
});

test("a town plays with every optional mechanic left out", () => {
  const without = ["landscape", "earshot", "skills", "regrowth", "wear", "winter", "imitation", "invention"];
  const world = aTown({
    agents: 5,
    turns: 22,
    without: [...without, "lore", "groups", "charity", "departures", "blight"],
  });
  const { state, events } = simulate(world, 1);
  expect(state.result).toMatchObject({ outcome: "completed", winners: [] });
  expect(events.find(({ type }) => type === "speech")?.witnesses).toBe("all");
});

test("each action's example can be typed", () => {
  const world = aTown();
  const rules = rulesOf(world);
  for (const [type, { action }] of rules.actions) {
    const [intent] = parsePlan(action.example, new Vocabulary(rules, { ...namesOf(world), Bo: "Bo" }, "Wick"));
    expect([intent?.type, action.args.safeParse(intent).success]).toEqual([type, true]);
  }
});

import { describe, expect, it } from "vitest";
import { townOf } from "../../bench/scale/towns.js";
import { Draft } from "../../src/engine/draft.js";
import { allTiles, distance, indexOf, parseTile, routesFrom, Search, tileAt } from "../../src/engine/grid.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { viewFor } from "../../src/engine/view.js";
import { land } from "../../src/mechanics/land/index.js";
import { forgetFaces, lookAround } from "../../src/mechanics/land/sight.js";
import { Land, moveTo, onlookers, positionOf, walkerOf } from "../../src/mechanics/land/slice.js";
import { memorable } from "../../src/minds/memory/consolidate.js";
import { forgettableTypes } from "../../src/minds/memory/salience.js";
import { loadNamedWorld, worldNames } from "../../src/worlds/load.js";
import { castWorld, namesOf } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";

describe("a wide map", () => {
  it("has columns beyond Z", () => {
    expect([25, 26, 43].map((x) => tileAt(x, 11))).toEqual(["Z12", "AA12", "AR12"]);
    expect(allTiles(44).every((tile, index) => indexOf(44, tile) === index)).toBe(true);
    expect([parseTile(44, "ab3"), parseTile(26, "aa3")]).toEqual(["AB3", undefined]);
  });

  it("is searched only as far as the goal", () => {
    const asked = new Set<string>();
    const route = new Search(44, "V22", (tile) => Boolean(asked.add(tile))).to("X23");
    expect(route).toEqual(routesFrom(44, "V22", () => true).get("X23"));
    expect(asked.size).toBeLessThan(30);
  });
});

describe("a town of 200", () => {
  const { world, rules } = townOf(200, 1);
  const { state } = begin(rules, createGame(rules, 1, namesOf(world)).state);
  const [first = "", second = ""] = state.order;

  it("shares one frozen copy of its names and statuses among all views", () => {
    const [one, other] = [viewFor(rules, state, first), viewFor(rules, state, second)];
    for (const key of ["names", "status"] as const) {
      expect(one[key]).toBe(other[key]);
      expect(one[key]).not.toBe(state[key]);
      expect(Object.isFrozen(one[key])).toBe(true);
    }
  });

  it("finds the same onlookers as a look at everyone would, as people move", () => {
    const step = new Draft(rules, state).stepFor(land);
    const { size, sight } = rules.settings(Land);
    function compare(): void {
      for (const tile of allTiles(size))
        expect(onlookers(step, tile)).toEqual(
          step.actors().filter((id) => distance(positionOf(step, id), tile) <= sight),
        );
    }
    compare();
    moveTo(step, first, "AB28");
    compare();
  });

  it("does not count one who has left among the onlookers", () => {
    const draft = new Draft(rules, state);
    const step = draft.stepFor(land);
    expect(onlookers(step, positionOf(step, first))).toContain(first);
    draft.retire(first, "left");
    expect(onlookers(step, positionOf(step, first))).not.toContain(first);
  });

  it("tells of no more meetings than one can remember", () => {
    const draft = new Draft(rules, state);
    const step = draft.stepFor(land);
    for (const id of state.order) moveTo(step, id, "A1");
    walkerOf(step, first).sightings = {};
    lookAround(step, first);
    expect(Object.keys(walkerOf(step, first).sightings)).toHaveLength(199);
    expect(draft.events.filter(({ type }) => type === "met")).toHaveLength(60);
  });

  it("remembers only the faces seen last", () => {
    const step = new Draft(rules, state).stepFor(land);
    const walker = walkerOf(step, first);
    walker.sightings = Object.fromEntries(state.order.slice(1).map((id, index) => [id, { at: "A1", turn: -index }]));
    forgetFaces(step, first);
    expect(Object.keys(walker.sightings)).toEqual(state.order.slice(1, 61));
  });
});

it.each(worldNames())("what memory leaves unread in %s is never memorable", (name) => {
  const { rules, state, events } = simulate(castWorld(loadNamedWorld(name)), 1, {
    until: ({ state }) => state.turn === 6,
  });
  const unread = events.filter(({ type }) => forgettableTypes(rules).includes(type));
  expect(unread.length).toBeGreaterThan(0);
  for (const actor of state.order) expect(memorable(unread, { rules, view: viewFor(rules, state, actor) })).toEqual([]);
});

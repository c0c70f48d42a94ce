import { range, sumBy } from "es-toolkit";
import { expect, test } from "vitest";
import { hashState } from "../../src/engine/state.js";
import { Match } from "../../src/lab/match.js";
import { playScripted } from "../../src/lab/played.js";
import { scriptedDecision } from "../../src/minds/policies/index.js";
import { loadWorld } from "../../src/worlds/load.js";
import { MECHANISM_NAMES, switchOff } from "../../src/worlds/switches.js";
import { castWorld } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";

const worldOf = (name, off = [], options = {}) => switchOff(castWorld(loadWorld(name), options), off);
const count = (world, seeds, fits) =>
  sumBy(range(1, seeds + 1), (seed) => playScripted(world, seed).events.filter(fits).length);

test.each(["island", "archipelago", "volcano", "town", "delivery", "forge"])(
  "%s plays in memory as it does step by step, and with each mechanism that it has off",
  (name) => {
    const world = worldOf(name, [], { turns: 8 });
    expect(hashState(playScripted(world, 5).state)).toBe(hashState(simulate(world, 5).state));
    const switchable = MECHANISM_NAMES.filter((one) => {
      try {
        return switchOff(world, [one]);
      } catch {
        return false;
      }
    });
    expect(switchable).toEqual(expect.arrayContaining(["memory", "reflection"]));
    const seen = (off) => playScripted(switchOff(world, off), 5).events.map(({ witnesses }) => witnesses);
    if (name === "delivery") expect(switchable).not.toContain("sight");
    else expect(seen(["sight"])).not.toEqual(seen([]));
    expect(playScripted(switchOff(world, switchable), 5).state.result).not.toBeNull();
  },
);

test("with sight off, work is seen by nobody else, nothing is copied, and talk is still heard", () => {
  const [on, off] = [[], ["sight"]].map((names) => playScripted(worldOf("town", names, { turns: 20 }), 1).events);
  const watched = (events, type) => events.filter((e) => e.type === type && e.witnesses.length > 1).length;
  for (const type of ["gathered", "technique_copied"]) {
    expect(watched(on, type)).toBeGreaterThan(0);
    expect(watched(off, type)).toBe(0);
  }
  expect(watched(off, "speech")).toBeGreaterThan(0);
});

test("with sight off, one who is robbed in person still knows it", () => {
  const world = worldOf("island", ["sight"], { agents: 3 });
  const match = new Match(world, 1);
  const all = (actions) => Object.fromEntries(match.asked.map((actor) => [actor, { actions }]));
  for (const _ of range(2)) match.step(all(Array(3).fill({ type: "go", target: "wreck" })));
  const [thief, victim] = world.cast.map(({ name }) => name);
  const theft = match
    .step({ [thief]: { actions: [{ type: "steal", target: victim, item: "pearl" }] } })
    .find((e) => e.type === "theft");
  expect(theft.witnesses.toSorted()).toEqual([thief, victim].sort());
});

test("with gossip off, no claim is passed on and scripted minds do not try", () => {
  const isGossip = (e) => (e.type === "claimed" && e.via) || (e.type === "refused" && e.action === "gossip");
  expect(count(worldOf("island", [], { agents: 6 }), 4, isGossip)).toBeGreaterThan(0);
  expect(count(worldOf("island", ["gossip"], { agents: 6 }), 4, isGossip)).toBe(0);

  const match = new Match(worldOf("island", ["gossip"]), 1);
  const fact = { about: "deed", who: "Bo", wrong: "theft", not: false };
  const events = match.step({ Mara: { actions: [{ type: "gossip", fact, via: "Ilya" }] } });
  expect(events.find(({ type }) => type === "refused").reason).toBe("Nobody can gossip in this game.");
});

test("with memory off, a mind is shown the last turn and no opinions", () => {
  const [on, off] = [[], ["memory"]].map((names) => {
    const match = new Match(worldOf("island", names), 1);
    const persona = (actor) => match.world.cast.find(({ name }) => name === actor);
    while (match.state.turn < 14)
      match.step(
        Object.fromEntries(match.asked.map((id) => [id, scriptedDecision(match.perceive(id), persona(id), 1)])),
      );
    const all = match.asked.map((actor) => match.perceive(actor));
    return {
      from: Math.min(...all.flatMap(({ recent }) => recent.map(({ turn }) => turn))),
      opinions: sumBy(all, ({ view }) => Object.keys(view.parts.reputation.opinions).length),
    };
  });
  expect(on.from).toBe(10);
  expect(on.opinions).toBeGreaterThan(0);
  expect(off).toEqual({ from: 13, opinions: 0 });
});

test("scarcity is the raft's seats on the island, and seasons and wear in the town", () => {
  expect(worldOf("island", ["Scarcity"], { agents: 5 }).mechanics.raft.seats).toBe(5);
  const isWant = ({ type }) => /picked_bare|winter|wore_out|worn/.test(type);
  expect(count(worldOf("town", [], { turns: 22 }), 1, isWant)).toBeGreaterThan(0);
  expect(count(worldOf("town", ["scarcity"], { turns: 22 }), 1, isWant)).toBe(0);
});

test("a switch can be named twice, and nothing switches one back on", () => {
  expect(worldOf("island", ["memory", "Memory "])).toEqual(worldOf("island", ["memory"]));
  expect(() => worldOf("island", ["memory", "faculties"])).toThrow(/no "faculties" to switch off/);
});

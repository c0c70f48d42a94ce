import { describe, expect, test } from "vitest";
import { witnessed } from "../../src/engine/events.js";
import { Gathered } from "../../src/mechanics/gathering.js";
import { Copied } from "../../src/mechanics/town/imitation.js";
import { Invented, Rigged } from "../../src/mechanics/town/invention/slice.js";
import { Pioneered, WorkedOut } from "../../src/mechanics/town/techniques.js";
import { simulate } from "../support/simulate.js";
import { aTown } from "../support/town.js";

describe.each([1, 2, 3])("on seed %i", (seed) => {
  const world = aTown();
  const { events } = simulate(world, seed);
  const unwatched = simulate(aTown({ without: ["imitation"] }), seed).events;
  const fishers = (all) => new Set(all.filter((e) => Gathered.is(e) && e.items.fish).map(({ actor }) => actor));
  const selfTaught = (all) =>
    all.filter((e) => (Pioneered.is(e) || WorkedOut.is(e)) && e.technique === "fishing").map(({ actor }) => actor);
  const takenUp = (all) =>
    all
      .filter(Invented.is)
      .flatMap(({ actor, design }) => all.filter((e) => Rigged.is(e) && e.design === design && e.actor !== actor));

  test("fishing spreads to those who saw it, and without imitation only to those who work it out", () => {
    const lessons = events.filter(Copied.is).filter(({ technique }) => technique === "fishing");
    expect(lessons.length).toBeGreaterThanOrEqual(3);
    for (const { actor, from, causes } of lessons) {
      const shown = events.find(({ id }) => id === causes[0]);
      const work = events.find(({ id }) => id === shown?.causes[0]);
      expect(work).toMatchObject({ type: "gathered", actor: from, items: { fish: expect.any(Number) } });
      expect(work && witnessed(work, actor)).toBe(true);
    }
    expect([...fishers(events)].filter((actor) => !selfTaught(events).includes(actor))).not.toEqual([]);
    expect([...fishers(unwatched)].filter((actor) => !selfTaught(unwatched).includes(actor))).toEqual([]);
  });

  test("someone invents what no file lists, and others build it, but only if they can watch", () => {
    const [copy] = takenUp(events);
    expect(copy).toBeDefined();
    expect(JSON.stringify(world)).not.toContain(copy.name);
    expect(Object.values(world.mechanics.crafting ?? {})).not.toContainEqual(
      expect.objectContaining({ needs: copy.used }),
    );
    expect(unwatched.some(Invented.is)).toBe(true);
    expect(takenUp(unwatched)).toEqual([]);
  });

  test("where no material has enough of any property, people try as before and invent nothing", () => {
    const barren = simulate(aTown({ turns: 20, set: { invention: { perPower: 99 } } }), seed).events;
    expect(barren.filter(({ type }) => type === "invention_botched").length).toBeGreaterThan(2);
    expect(barren.filter((e) => Invented.is(e) || Rigged.is(e))).toEqual([]);
  }, 60_000);
});

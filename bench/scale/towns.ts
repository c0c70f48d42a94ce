import { range, toMerged } from "es-toolkit";
import { z } from "zod";
import { tileAt } from "../../src/engine/grid.js";
import type { Mechanic } from "../../src/engine/mechanic.js";
import { Rules } from "../../src/engine/rules.js";
import { createGame } from "../../src/engine/turn.js";
import { arriveNear, land } from "../../src/mechanics/land/index.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf, type World } from "../../src/worlds/world.js";

/** The largest cast that the town's file allows. */
export const FEW = 50;

export interface Town {
  world: World;
  rules: Rules;
}

/** The small town's map, repeated until each has as much land. People start round each granary as they do round its. */
function widerLand({ world, rules }: Town, copies: number, seed: number): Mechanic {
  const small = rules.settings(Land).size;
  const { tiles } = Land.state.parse(createGame(rules, seed, namesOf(world)).state.slices[Land.id]);
  const size = Math.round(small * Math.sqrt(copies));
  const map = range(size).map((y) =>
    range(size)
      .map((x) => tiles[(y % small) * small + (x % small)])
      .join(""),
  );
  const middles = range(Math.floor(small / 2), size, small);
  const centres = middles.flatMap((y) => middles.map((x) => tileAt(x, y)));
  return {
    ...land,
    settings: Land.settings.transform((settings) => ({ ...settings, size, map })),
    onArrive(step, actor) {
      const arrived = Object.keys(step.state(Land).walkers).length;
      arriveNear(step, actor, centres[arrived % centres.length] ?? tileAt(0, 0));
    },
  };
}

const nameIn = (copy: number, name: string): string => (copy ? `${name} ${copy}` : name);

/** No file may have a larger cast or map, so a larger town is made of copies of the town of 50. */
export function townOf(agents: number, seed: number): Town {
  const few = castWorld(loadNamedWorld("town"), { agents: FEW });
  const small = { world: few, rules: rulesOf(few) };
  if (agents === FEW) return small;
  const copies = agents / FEW;
  const cast = range(copies).flatMap((copy) =>
    few.cast.map((persona) => ({ ...persona, name: nameIn(copy, persona.name) })),
  );
  const { elders } = z.object({ elders: z.array(z.string()) }).parse(few.mechanics.departures);
  const mechanics = toMerged(few.mechanics, {
    departures: { elders: range(copies).flatMap((copy) => elders.map((name) => nameIn(copy, name))) },
  });
  const world = { ...few, cast, mechanics, limits: { ...few.limits, capacity: agents } };
  const library = small.rules.mechanics.map((one) => (one.id === Land.id ? widerLand(small, copies, seed) : one));
  return { world, rules: new Rules(world, library) };
}

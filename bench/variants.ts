import { Command } from "commander";
import { countBy, mean, meanBy, range, sortBy } from "es-toolkit";
import { Tallied, Tribes } from "../src/mechanics/variants/archipelago/tribe.js";
import type { World } from "../src/worlds/world.js";
import { stateOf } from "../test/support/island.js";
import { type Policy, type Simulation, simulate } from "../test/support/simulate.js";
import { everyoneForThemselves, firstChoice, variant } from "../test/support/variants.js";
import { count } from "./count.js";

const { games, world: only } = new Command("variants")
  .description("Plays seeded games of the volcano and the archipelago between scripted minds.")
  .option("--games <n>", "seeds for each row", count, 30)
  .option("--world <name>", "play only this one")
  .parse()
  .opts<{ games: number; world?: string }>();

const play = (world: World, policy?: Policy): Simulation[] =>
  range(1, games + 1).map((seed) => simulate(world, seed, policy ? { policy } : {}));

function volcano(how: string, world: World, policy?: Policy): object {
  const saved = play(world, policy).map(({ state }) => state.result?.winners.length ?? 0);
  const { length } = world.cast;
  return { how, cast: length, saved: mean(saved).toFixed(1), allSaved: saved.filter((n) => n === length).length };
}

function archipelago(agents: number): object {
  const played = play(variant("archipelago", agents));
  const ranks = played.map(({ state }) => sortBy(stateOf(state, Tribes).tribes, [({ counted }) => -(counted ?? 0)]));
  const each = (type: string): string =>
    meanBy(played, ({ events }) => events.filter((e) => e.type === type).length).toFixed(1);
  const firstLeader = ({ events }: Simulation): string | undefined => events.find(Tallied.is)?.counts[0]?.tribe;
  return {
    cast: agents,
    ...countBy(ranks, ([first]) => first?.title ?? ""),
    comebacks: played.filter((game, index) => firstLeader(game) !== ranks[index]?.[0]?.title).length,
    ...{ raids: each("tribe_raided"), defections: each("tribe_defected"), swaps: each("traded"), deaths: each("died") },
  };
}

if (only !== "archipelago")
  console.table([
    ...[4, 6, 10].map((agents) => volcano("as scripted", variant("volcano", agents))),
    volcano("no levees", variant("volcano", 6, { lava: { levee: { most: 0 } } })),
    volcano("each takes a canoe", variant("volcano"), everyoneForThemselves),
    volcano("first entry of the menu", variant("volcano"), firstChoice),
  ]);
if (only !== "volcano") console.table([12, 20].map(archipelago));

import { Chance } from "../../src/engine/chance.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, type Persona, type Strategy, type World } from "../../src/worlds/world.js";

const ISLAND = loadWorld();
const EXTRAS = ["Nell", "Tam"];
/** Each entry is a tenth of the draws. */
const MIX: Strategy[] = [
  ...Array<Strategy>(4).fill("cooperator"),
  ...Array<Strategy>(2).fill("betrayer"),
  ...Array<Strategy>(2).fill("loner"),
  "free-rider",
  "random",
];

export const defaultWorld = (): World => castWorld(ISLAND);

/** The island's personalities in a random order, with two understudies, each given a strategy. */
export function worldOf(seed: number, strategies: Strategy[]): World {
  const chance = Chance.from("personas", seed);
  const understudies = EXTRAS.map((name): Persona => ({ ...chance.pick(ISLAND.cast), name }));
  const cast = chance.shuffle([...ISLAND.cast, ...understudies]);
  const world = castWorld({ ...ISLAND, cast }, { agents: strategies.length });
  return {
    ...world,
    cast: world.cast.map((persona, seat) => ({ ...persona, strategy: strategies[seat] ?? "random" })),
  };
}

export function drawStrategies(seed: number, players: number): Strategy[] {
  const chance = Chance.from("strategies", seed);
  return Array.from({ length: players }, () => chance.pick(MIX));
}

/** The same cast on the island that is sized for four. */
export const onStandardIsland = (world: World): World => ({ ...world, mechanics: defaultWorld().mechanics });

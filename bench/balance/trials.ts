import type { World } from "../../src/worlds/world.js";
import { type Policy, simulate } from "../../test/support/simulate.js";
import { defaultWorld, drawStrategies, onStandardIsland, worldOf } from "./casts.js";
import { refusing, sheltering, sloppy } from "./policies.js";
import { type Summary, summarise } from "./summary.js";

type Setup = (seed: number, players: number) => [World, Policy?] | undefined;

/** The seat whose play a paired trial changes: the first cooperator's. A mix without one is left out. */
export const focalSeat = (seed: number, players: number): number => drawStrategies(seed, players).indexOf("cooperator");

const mixed = (seed: number, players: number): World => worldOf(seed, drawStrategies(seed, players));

/** Two cooperators alone with one warning, true or false, that they heed or ignore. */
const storm =
  (real: boolean, heed: boolean): Setup =>
  (seed) => {
    const weather = { windows: [[8, 13]], chanceTrue: real ? 1 : 0 };
    const world = onStandardIsland(worldOf(seed, ["cooperator", "cooperator"]));
    return [
      { ...world, mechanics: { ...world.mechanics, weather: { ...world.mechanics.weather, ...weather } } },
      sheltering(heed),
    ];
  };

const TRIALS = {
  mixed: (seed, players) => [mixed(seed, players)],
  usual: () => [defaultWorld()],
  sloppy: (seed, players) => [mixed(seed, players), sloppy],
  refuser(seed, players) {
    const world = mixed(seed, players);
    const focal = world.cast[focalSeat(seed, players)];
    return focal && [world, refusing(focal.name)];
  },
  betrayer(seed, players) {
    const seat = focalSeat(seed, players);
    return seat < 0 ? undefined : [worldOf(seed, drawStrategies(seed, players).with(seat, "betrayer"))];
  },
  hermit: (seed) => [onStandardIsland(worldOf(seed, ["loner"]))],
  trueHeeded: storm(true, true),
  trueIgnored: storm(true, false),
  falseHeeded: storm(false, true),
  falseIgnored: storm(false, false),
} satisfies Record<string, Setup>;

export type Trial = keyof typeof TRIALS;

export const TRIAL_NAMES = Object.keys(TRIALS) as Trial[];

/** What a paired trial is held against. */
export const CONTROLS: Partial<Record<Trial, Trial>> = {
  refuser: "mixed",
  betrayer: "mixed",
  trueHeeded: "trueIgnored",
  trueIgnored: "trueHeeded",
  falseHeeded: "falseIgnored",
  falseIgnored: "falseHeeded",
};

export interface Job {
  trial: Trial;
  players: number;
  seed: number;
}

export function play({ trial, players, seed }: Job): Summary | null {
  const setup: Setup = TRIALS[trial];
  const [world, policy] = setup(seed, players) ?? [];
  return world ? summarise(world, simulate(world, seed, { policy })) : null;
}

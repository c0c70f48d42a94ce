import { intervene } from "../../src/engine/intervene.js";
import type { World } from "../../src/worlds/world.js";
import { type Policy, type SimulationOptions, simulate } from "../../test/support/simulate.js";
import { defaultWorld, drawStrategies, onStandardIsland, worldOf } from "./casts.js";
import { forgetful, refusing, sheltering, sloppy } from "./policies.js";
import { type Summary, summarise } from "./summary.js";

type Setup = (seed: number, players: number) => [World, Policy?, SimulationOptions["meddle"]?] | undefined;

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

function withCheat(seed: number, players: number, policy?: Policy): ReturnType<Setup> {
  const seat = focalSeat(seed, players);
  return seat < 0 ? undefined : [worldOf(seed, drawStrategies(seed, players).with(seat, "betrayer")), policy];
}

const WARNING_TURNS = [2, 6, 10];

/** The default cast, with no weather but three warnings from the host, all true or all false. */
const stormCaller =
  (bluff: boolean): Setup =>
  () => {
    const world = defaultWorld();
    return [
      { ...world, mechanics: { ...world.mechanics, weather: { ...world.mechanics.weather, windows: [] } } },
      undefined,
      ({ rules, state }) =>
        WARNING_TURNS.includes(state.turn)
          ? intervene(rules, state, { kind: "power", power: { type: "storm", bluff } })
          : undefined,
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
  betrayer: (seed, players) => withCheat(seed, players),
  forgotten: (seed, players) => withCheat(seed, players, forgetful),
  honestHost: stormCaller(false),
  bluffingHost: stormCaller(true),
  hermit: (seed) => [onStandardIsland(worldOf(seed, ["loner"]))],
  trueHeeded: storm(true, true),
  trueIgnored: storm(true, false),
  falseHeeded: storm(false, true),
  falseIgnored: storm(false, false),
} satisfies Record<string, Setup>;

export type Trial = keyof typeof TRIALS;

export const TRIAL_NAMES = Object.keys(TRIALS) as Trial[];

/** Those that are played at each size of cast. */
export const SIZED_TRIALS: Trial[] = ["mixed", "sloppy", "refuser", "betrayer", "forgotten"];

/** What a paired trial is held against. */
export const CONTROLS: Partial<Record<Trial, Trial>> = {
  refuser: "mixed",
  betrayer: "mixed",
  forgotten: "betrayer",
  honestHost: "bluffingHost",
  bluffingHost: "honestHost",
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
  const [world, policy, meddle] = setup(seed, players) ?? [];
  return world ? summarise(world, simulate(world, seed, { policy, meddle })) : null;
}

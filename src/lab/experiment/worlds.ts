import { messageOf, UserError } from "../../common/errors.js";
import { playOneTurn } from "../../games/running/vetting.js";
import { extend } from "../../worlds/file/extend.js";
import type { Fault } from "../../worlds/file/faults.js";
import { understand } from "../../worlds/file/issues.js";
import { settingFaults } from "../../worlds/file/settings.js";
import type { Path, Tree } from "../../worlds/file/tree.js";
import { taskOf } from "../../worlds/forge/suite.js";
import { switchOff } from "../../worlds/switches.js";
import { castWorld, type World, WorldFile } from "../../worlds/world.js";
import type { Setup } from "./file.js";

/** Its paths start at a setup, which may be the file's own or a condition's. */
export class SetupError extends UserError {
  constructor(readonly faults: Fault[]) {
    super(faults[0]?.message);
  }
}

/** Lays a refusal at the door of one key. */
export function under<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new SetupError([{ path, message: error.message }]) : error;
  }
}

function changed(file: WorldFile, { mechanics, limits }: Setup): WorldFile {
  if (!mechanics && !limits) return file;
  const { data, faults } = understand(
    WorldFile,
    extend(file, { mechanics: mechanics ?? {}, limits: limits ?? {} } as Tree),
  );
  if (!data) throw new SetupError(faults);
  return data;
}

function taskFor(file: WorldFile, seed: number, { suite, agents }: Setup): WorldFile {
  if (!("goal" in file.mechanics)) throw new UserError("only the forge has a suite of tasks. Take this out.");
  if (agents !== undefined) throw new UserError("each task has its own size of team. Take out `agents`, or this.");
  return taskOf(file, seed, suite === "hard").file;
}

/** The world that a seed is played in, after the file's changes and then the condition's. */
export function worldFor(file: WorldFile, seed: number, layers: Setup[]): World {
  const setup: Setup = Object.assign({}, ...layers);
  const { agents, turns, suite } = setup;
  const base = suite ? under(["suite"], () => taskFor(file, seed, setup)) : file;
  const amended = layers.reduce(changed, base);
  const cast = under(["agents"], () => castWorld(amended, { agents, turns, clock: "step" }));
  const faults = settingFaults(cast.mechanics, cast.limits, () => false);
  if (faults.length > 0) throw new SetupError(faults);
  const off = layers.flatMap((layer) => layer.off ?? []);
  return under(["off"], () => switchOff(cast, off));
}

/** So that a world which cannot be played is found before anything is spent. */
export function tryOut(world: World, { off }: Setup): void {
  try {
    playOneTurn(world);
  } catch (error) {
    const message = `a trial turn failed (${messageOf(error)}). Change one thing at a time.`;
    throw new SetupError([{ path: [off ? "off" : "mechanics"], message }]);
  }
}

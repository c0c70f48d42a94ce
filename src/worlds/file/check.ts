import { isEqual } from "es-toolkit";
import { World, WorldFile } from "../world.js";
import { withDefaults } from "./defaults.js";
import { type Fault, MOST_FAULTS, type Placed, WorldError } from "./faults.js";
import { Gatherer } from "./gather.js";
import { understand } from "./issues.js";
import { settingFaults, sizeFaults } from "./settings.js";
import { isBundled, type Opened } from "./shelf.js";
import { type Tree, treeAt } from "./tree.js";

/** A world that has passed. */
export interface Checked {
  world: WorldFile;
  /** What its own file says, without what it inherits. */
  own: Tree;
  /** Whether it lies in worlds/. */
  isBundled: boolean;
  /** Finds the line for something that is said of it later. */
  place(fault: Fault): Placed;
}

/** Each file's world as it last passed, so that its maps are not made again for every command. */
const tried = new Map<string, string>();

/** A line of a bundled world is no place for a fix, so what is inherited from one is laid at the heir's door. */
function placeIn(lineage: Opened[], fault: Fault): Placed {
  const [heir] = lineage;
  const writer = lineage.find((source) => source.find(fault.path).whole) ?? heir;
  const source = writer && heir && isBundled(writer) ? heir : writer;
  const line = source?.find(fault.path).line ?? source?.find(["extends"]).line ?? 1;
  const from = source === writer ? "" : ` (It is inherited from ${writer?.file}.)`;
  return { ...fault, message: fault.message + from, file: source?.file ?? "", line };
}

/** A misspelt or misplaced key is also a missing one, which need not be said. */
function isEcho({ path, message }: Fault, earlier: Fault[]): boolean {
  const wasMeant = (other: Fault): boolean =>
    isEqual(other.path.slice(0, -1), path.slice(0, -1)) &&
    [`"${path.at(-1)}"?`, `under "${path.at(-1)}".`].some((advice) => other.message.includes(advice));
  return earlier.some((other) => (message.startsWith("is missing") && wasMeant(other)) || isEqual(other.path, path));
}

/** Throws a `WorldError` with every fault that it finds. `limit` may object before any game is set up. */
export function checkSource(source: Opened, limit: (world: WorldFile) => Fault[] = () => []): Checked {
  const gatherer = new Gatherer();
  const gathered = gatherer.world(source);
  const written = withDefaults(gathered);
  const place = (fault: Fault): Placed => placeIn(gathered.lineage, fault);
  const { data: world, faults } = understand(WorldFile, written);
  const text = JSON.stringify(world);

  // Another parent is a cure only for one who has switched the mechanic off.
  const mayExtend = (id: string): boolean => treeAt(gathered.own, "mechanics")[id] === false;
  if (!world) faults.push(...settingFaults(treeAt(written, "mechanics"), World.shape.limits.parse({}), mayExtend));
  else faults.push(...limit(world));
  if (world && faults.length === 0 && tried.get(source.path ?? "") !== text)
    faults.push(...sizeFaults(world, mayExtend));
  const fresh = faults.slice(0, MOST_FAULTS).filter((fault) => !isEcho(fault, gatherer.faults));
  const all = [...gatherer.faults, ...fresh.map(place)];
  if (!world || all.length > 0) throw new WorldError(all);
  if (source.path) tried.set(source.path, text);
  return { world, own: gathered.own, isBundled: isBundled(source), place };
}

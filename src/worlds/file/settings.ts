import { attempt, difference, uniq } from "es-toolkit";
import { messageOf, UserError } from "../../common/errors.js";
import { allOf, counted, oneOf } from "../../common/text.js";
import type { Limits, Mechanic, Setup, Slice } from "../../engine/mechanic.js";
import { createGame } from "../../engine/turn.js";
import { MECHANICS } from "../../mechanics/index.js";
import { Land } from "../../mechanics/land/slice.js";
import { castWorld, mostAgents, namesOf, rulesOf, sizeFor, type WorldFile } from "../world.js";
import type { Fault } from "./faults.js";
import { understand } from "./issues.js";
import { openWorld, worldNames } from "./shelf.js";
import { likeliest } from "./spelling.js";
import { listAt, type Tree, treeAt, valueAt, wordsIn } from "./tree.js";

/** A mechanic says in a sentence what does not fit. The word that it quotes shows where, and what was meant. */
function misfit(id: string, said: string, mechanics: Tree): Fault {
  const word = /"([^"]+)"/.exec(said)?.[1] ?? /has no (\S+)\./.exec(said)?.[1];
  const path = wordsIn(mechanics[id], ["mechanics", id]).find(([written]) => written === word)?.[1];
  const names = /terrain/.test(said)
    ? Object.keys(treeAt(mechanics, "land", "terrain"))
    : ["goods", "tools", "valuables"].flatMap((kind) => listAt(mechanics, "packs", kind).map(String));
  const meant = word && path && !names.includes(word) && likeliest(word, names);
  const declare = said.startsWith("There is no") ? " List it under mechanics.packs, or give it a source." : "";
  return {
    path: path ?? ["mechanics", id],
    message: meant ? `${said.split(". ")[0]?.replace(/\.$/, "")}. Did you mean "${meant}"?` : said + declare,
  };
}

function hasMechanic(world: string, id: string): boolean {
  const { content } = openWorld(world);
  const [own, parent] = [valueAt(content, ["mechanics", id]), valueAt(content, ["extends"])];
  if (own !== undefined) return own !== false;
  return typeof parent === "string" && hasMechanic(parent, id);
}

/** An operator's broken world is not offered. */
const worldsWithout = (id: string): string[] =>
  worldNames().filter((world) => attempt(() => hasMechanic(world, id))[1] === false);

/** Whether to advise a parent that lacks this mechanic. It is no help to one whose parent lacks it already. */
type MayExtend = (lacking: string) => boolean;

/** One fault for each mechanic that is lacking, however many rest on it. */
function missingFrom(listed: Mechanic[], mayExtend: MayExtend): Fault[] {
  const ids = listed.map(({ id }) => id);
  if (!ids.includes(Land.id))
    return [
      { path: ["mechanics", Land.id], message: 'is missing, and every world needs it. Add it, or use "extends".' },
    ];
  return difference(uniq(listed.flatMap(({ requires }) => requires)), ids).map((lacking) => {
    // Each follows those that it requires, so one pass finds them all.
    const resting: string[] = [];
    for (const { id, requires } of listed)
      if (requires.some((other) => other === lacking || resting.includes(other))) resting.push(id);
    const others = mayExtend(lacking) ? worldsWithout(lacking) : [];
    const instead = others.length > 0 ? `, or extend a world that has none (${oneOf(others)})` : "";
    const message = `is missing, and ${allOf(resting)} cannot do without it. Add it${instead}, or switch off what needs it too, with these lines indented under mechanics:`;
    return { path: ["mechanics", lacking], message, paste: resting.map((id) => `  ${id}: false`) };
  });
}

/** What `Rules` checks, but it goes on to the next mechanic after a fault. */
export function settingFaults(mechanics: Tree, limits: Limits, mayExtend: MayExtend): Fault[] {
  const sound = new Map<string, unknown>();
  const setup: Setup = {
    limits,
    has: ({ id }) => sound.has(id),
    settings: <Settings>({ id }: Slice<Settings>) => sound.get(id) as Settings,
  };
  const faultsOf = ({ id, requires, settings, checkSettings }: Mechanic): Fault[] => {
    const path = ["mechanics", id];
    const { data, faults } = understand(settings, mechanics[id] ?? {}, path);
    if (faults.length === 0) sound.set(id, data);
    if (faults.length > 0 || !requires.every((other) => sound.has(other))) return faults;
    const said = checkSettings?.(setup);
    return said ? [misfit(id, said, mechanics)] : [];
  };
  const listed = MECHANICS.filter(({ id }) => Object.hasOwn(mechanics, id));
  return [...missingFrom(listed, mayExtend), ...listed.flatMap(faultsOf)];
}

/** Some maps fit on one seed and not on the next. */
const SEEDS = [0, 1, 2];
/** Arrivals cost the square of their number, and more would show nothing new. */
const MOST_ARRIVING = 20;

function faultsWith(file: WorldFile, agents: number, mayExtend: MayExtend): Fault[] {
  const world = castWorld(file, { agents });
  const faults = settingFaults(world.mechanics, world.limits, mayExtend);
  if (faults.length > 0) return faults;
  const seeds = agents === file.agents ? SEEDS : SEEDS.slice(0, 1);
  const names = namesOf({ ...world, cast: world.cast.slice(0, MOST_ARRIVING) });
  const [error] = attempt(() => seeds.map((seed) => createGame(rulesOf(world), seed, names)));
  if (!error) return [];
  const message = messageOf(error);
  if (!(error instanceof UserError)) return [{ path: ["mechanics"], message: `these cannot begin a game: ${message}` }];
  return [{ path: /\bmap\b/.test(message) ? ["mechanics", "land", "counts"] : ["mechanics"], message }];
}

/** The numbers of agents that between them use every size, the usual one first. */
export const castSizes = (file: WorldFile): number[] =>
  uniq([file.agents, ...file.sizes.map(({ upTo }) => Math.min(upTo, mostAgents(file)))]).filter(
    (agents) => agents >= (file.minAgents ?? 1),
  );

/** A mistake in one size should show now, not when a host first picks that many agents. */
export function sizeFaults(file: WorldFile, mayExtend: MayExtend): Fault[] {
  const most = mostAgents(file);
  const least = file.minAgents ?? 1;
  if (file.agents > most)
    return [
      { path: ["agents"], message: `is ${file.agents}, but only ${most} can play. Lower it, or add to the cast.` },
    ];
  if (file.agents < least)
    return [{ path: ["agents"], message: `is ${file.agents}, but minAgents is ${least}. Raise it, or lower that.` }];
  for (const agents of castSizes(file)) {
    const size = sizeFor(file, agents);
    const when = agents === file.agents ? "" : ` This shows with ${counted(agents, "agent")}.`;
    const faults = faultsWith(file, agents, mayExtend).map(({ path, message, paste }) => ({
      paste,
      path:
        size && valueAt(size, path) !== undefined && path.length > 2
          ? ["sizes", file.sizes.indexOf(size), ...path]
          : path,
      message: paste ? `${when} ${message}`.trim() : message + when,
    }));
    // The other sizes would mostly say the same again.
    if (faults.length > 0) return faults;
  }
  return [];
}

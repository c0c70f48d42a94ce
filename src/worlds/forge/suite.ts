import { groupBy, mapValues, range, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { Chance } from "../../engine/chance.js";
import type { Bundle } from "../../engine/decision.js";
import { times } from "../../mechanics/forge/ways.js";
import { isEmpty, itemsIn, listItems } from "../../mechanics/items.js";
import { companyOf, WorldFile } from "../world.js";
import { CRAFTS, type Craft, FOES, PLACES, RATIONS, RAW, USUAL_HOLDERS, WARES, WEAPONS } from "./catalogue.js";

export const SUITE_SIZE = 100;
export const KINDS = ["gathering", "crafting", "sharing", "fight"] as const;
export type Kind = (typeof KINDS)[number];

export interface Task {
  /** From 1. */
  number: number;
  hard: boolean;
  kind: Kind;
  /** The seed of the game that the planner is known to win. */
  seed: number;
  file: WorldFile;
}

interface Demand {
  make: Bundle;
  each: Bundle;
  foe?: { name: string; icon: string; at: string; health: number; heals: number; together: number; weapon: string };
}

/** Draws the same for both variants, so that the harder one asks for more of the same things. */
function demandOf(kind: Kind, team: number, hard: boolean, chance: Chance): Demand {
  const some = (items: string[], kinds: number, count: () => number): Bundle =>
    times(
      Object.fromEntries(
        chance
          .shuffle(items)
          .slice(0, kinds)
          .map((item) => [item, count()]),
      ),
      hard ? 2 : 1,
    );
  const variety = 2 + Math.floor(team / 5);
  if (kind === "gathering") return { make: some(RAW, variety, () => chance.between(6, 12) + team), each: {} };
  if (kind === "crafting") return { make: some(WARES, variety, () => 1), each: {} };
  if (kind === "sharing") return { make: {}, each: some(RATIONS, team > 10 ? 1 : 2, () => 1) };
  const foe = {
    ...chance.pick(FOES),
    at: "lair",
    health: (team - 1) * (chance.between(2, 3) + (hard ? 1 : 0)),
    heals: Math.floor((team - 1) / (hard ? 3 : 5)),
    together: Math.ceil(team * (hard ? 0.75 : 0.5)),
    weapon: chance.pick(WEAPONS),
  };
  return { make: {}, each: {}, foe };
}

/** The items, and all that goes into them. */
function craftsFor(items: string[]): [string, Craft][] {
  const all = new Set(items);
  for (const item of all) for (const input of itemsIn(CRAFTS[item]?.needs ?? {})) all.add(input);
  return Object.entries(CRAFTS).filter(([item]) => all.has(item));
}

function landFor(places: string[], sources: string[], team: number, hard: boolean): Record<string, unknown> {
  const size = (team > 10 ? 9 : 8) + (hard ? 2 : 0);
  const terrain = places.map((id) => [id, { ...PLACES[id], landmark: !(hard && sources.includes(id)) }]);
  return {
    size,
    sight: 2,
    stride: 2,
    startDistance: 2,
    mustMeet: false,
    terrain: {
      ...Object.fromEntries(terrain),
      rock: { symbol: "^", icon: "🪨", colour: "gray", place: "anywhere", blocks: true },
      yard: { symbol: ".", icon: "🟫", colour: "gray", place: "rest" },
    },
    counts: { ...Object.fromEntries(places.map((id) => [id, sources.includes(id) ? 3 : 1])), rock: size - 3 },
  };
}

function mechanicsFor(
  { make, each, foe }: Demand,
  team: number,
  hard: boolean,
  failsOn: number,
): WorldFile["mechanics"] {
  const crafts = craftsFor([...itemsIn(make), ...itemsIn(each), ...(foe ? [foe.weapon] : [])]);
  const [raw, made] = [crafts.filter(([, { needs }]) => !needs), crafts.filter(([, { needs }]) => needs)];
  const items = (list: [string, Craft][]): string[] => list.map(([item]) => item);
  const places = uniq([
    ...crafts.map(([, { at }]) => at),
    ...(isEmpty(make) ? [] : ["depot"]),
    ...(foe ? [foe.at] : []),
  ]);
  const roles = mapValues(
    groupBy(crafts, ([, { role }]) => role),
    (own, name) => ({
      name,
      gathers: items(own).filter((item) => RAW.includes(item)),
      crafts: items(own).filter((item) => !RAW.includes(item)),
      who: USUAL_HOLDERS[name] ?? [],
    }),
  );
  return {
    land: landFor(
      places,
      raw.map(([, { at }]) => at),
      team,
      hard,
    ),
    packs: { capacity: hard ? 8 : 12, goods: items(crafts), tools: [], valuables: [], kit: {}, toolsKnown: false },
    gathering: Object.fromEntries(raw.map(([item, { at }]) => [item, { from: at, cost: 1, amount: 1 }])),
    ...(made.length > 0 && {
      crafting: Object.fromEntries(made.map(([item, { needs, at, makes = 1 }]) => [item, { needs, at, makes }])),
    }),
    talk: {},
    roles: { list: Object.values(roles) },
    ...(foe && { foe }),
    goal: { make, each, ...(!isEmpty(make) && { at: "depot" }) },
    team: { organisation: "mutual", ...(hard && { fails: { turn: failsOn } }) },
  };
}

function premiseOf({ make, each, foe }: Demand): string {
  if (foe) return `A ${foe.name} has settled by the forge. It will take ${foe.weapon}s, and numbers, to shift it.`;
  return isEmpty(make)
    ? `The crew sets out soon, and nobody leaves until everyone has ${listItems(each)}.`
    : `A wagon waits at the depot for ${listItems(make)}, and it will not wait for ever.`;
}

/** One task of the suite, with the cast and look of `forge`. The same arguments always give the same task. */
export function taskOf(forge: WorldFile, number: number, hard: boolean, suite = 1): Task {
  if (!Number.isInteger(number) || number < 1 || number > SUITE_SIZE)
    throw new UserError(`There is no task ${number}. Choose from 1 to ${SUITE_SIZE}.`);
  const chance = Chance.from("forge suite", suite, number);
  const kind = KINDS[(number - 1) % KINDS.length] ?? "gathering";
  const team = number % 5 === 0 ? chance.between(9, 20) : chance.between(3, 8);
  const demand = demandOf(kind, team, hard, chance);
  const file = WorldFile.parse({
    id: `forge-${number}${hard ? "-hard" : ""}`,
    title: `Forge task ${number}${hard ? ", harder" : ""}`,
    premise: premiseOf(demand),
    agents: team,
    look: forge.look,
    words: forge.words,
    limits: { ...forge.limits, turns: hard ? 60 : 40, whispers: 8 },
    mechanics: mechanicsFor(demand, team, hard, chance.between(4, 8)),
    cast: companyOf(forge).slice(0, team),
  });
  return { number, hard, kind, seed: number, file };
}

/** The hundred tasks, then their harder variants. */
export const suiteOf = (forge: WorldFile, suite = 1): Task[] =>
  [false, true].flatMap((hard) => range(1, SUITE_SIZE + 1).map((number) => taskOf(forge, number, hard, suite)));

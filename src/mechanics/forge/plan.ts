import { sumBy, uniq } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import type { Setup } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { amountOf, isEmpty, itemsIn, minus, only, plus } from "../items.js";
import { allItems } from "../packs/slice.js";
import type { GoalView, Member } from "./goal/slice.js";
import { Roles } from "./roles.js";
import { canMake, everyRole, recipeFor, shortfall, sourceFor } from "./ways.js";

/** A member, with what the one who plans knows them to have. */
export interface Hand extends Member {
  has: Bundle;
}

/** `who` brings so many of an item `to` a member, or with null to the goal. */
export interface Job {
  who: ActorId;
  item: string;
  count: number;
  to: ActorId | null;
  /** Set when the receiver could gather it too, and so will never ask. */
  help?: boolean;
}

type Stocks = Record<ActorId, Bundle>;

/** A smaller load is not worth a second member's walk. */
const LEAST_LOAD = 4;
const DEEPEST_CHAIN = 8;

function makersOf(setup: Setup, crew: Hand[], item: string): Hand[] {
  const able = crew.filter(({ roles }) => canMake(setup, roles, item));
  const makers = able.some(({ late }) => !late) ? able.filter(({ late }) => !late) : able;
  const tool = sourceFor(setup, everyRole(setup), item) ? undefined : recipeFor(setup, everyRole(setup), item)?.tool;
  if (!tool || canMake(setup, everyRole(setup), tool)) return makers;
  const equipped = makers.filter(({ has }) => has[tool]);
  return equipped.length > 0 ? equipped : makers.slice(0, 1);
}

function split(ids: ActorId[], count: number, first: number, least: number): [ActorId, number][] {
  const parts = Math.min(ids.length, Math.max(1, Math.floor(count / least)));
  return Array.from({ length: parts }, (_, part) => [
    ids[(first + part) % ids.length] ?? "",
    Math.floor((count + parts - 1 - part) / parts),
  ]);
}

/** Who should bring how many. Anyone who knows the roles gets the same answer, so it needs no talk. */
export function sourcesOf(
  setup: Setup,
  crew: Hand[],
  item: string,
  count: number,
  to: ActorId | null,
  seat = 0,
): Job[] {
  const others = crew.filter(({ id }) => id !== to);
  const makers = makersOf(setup, others, item).map(({ id }) => id);
  if (makers.length === 0) {
    let left = count;
    return others.flatMap(({ id: who, has }) => {
      const part = Math.min(left, amountOf(has, item));
      left -= part;
      return part > 0 ? { who, item, count: part, to } : [];
    });
  }
  const peers = crew.filter(({ roles }) => `${roles}` === `${crew.find(({ id }) => id === to)?.roles}`);
  const first = to === null ? seat : peers.findIndex(({ id }) => id === to) + allItems(setup).indexOf(item);
  return split(makers, count, Math.max(0, first), to === null ? 1 : LEAST_LOAD).map(([who, part]) => ({
    who,
    item,
    count: part,
    to,
  }));
}

/** Each member's part of what is to be handed in. */
export function sharesOf(setup: Setup, crew: Hand[], make: Bundle): Job[] {
  const items = itemsIn(make);
  return items.flatMap((item, index) => {
    const before = sumBy(items.slice(0, index), (earlier) => amountOf(make, earlier));
    return sourcesOf(setup, crew, item, amountOf(make, item), null, before);
  });
}

export function sharesLeft(setup: Setup, crew: Hand[], { make, lacking, submitted }: GoalView): Job[] {
  return sharesOf(setup, crew, make).flatMap((job) => {
    const count = Math.min(job.count - amountOf(submitted[job.who] ?? {}, job.item), amountOf(lacking, job.item));
    return count > 0 ? { ...job, count } : [];
  });
}

export const bundleOf = (jobs: Pick<Job, "item" | "count">[]): Bundle =>
  jobs.reduce<Bundle>((sum, { item, count }) => plus(sum, { [item]: count }), {});

/** In a world with no roles, those with no share of the goal gather for those who have one. */
function helpFor(setup: Setup, crew: Hand[], make: Bundle, to: ActorId, raw: Bundle): Job[] {
  if (setup.has(Roles) || isEmpty(raw)) return [];
  const leads = uniq(sharesOf(setup, crew, make).map(({ who }) => who));
  const spare = crew.filter(({ id, late }) => !late && !leads.includes(id));
  const hands = [to, ...spare.filter((_, index) => leads[index % leads.length] === to).map(({ id }) => id)];
  return itemsIn(raw).flatMap((item, index) =>
    split(hands, amountOf(raw, item), index, 2).flatMap(([who, count]) =>
      who === to ? [] : { who, item, count, to, help: true },
    ),
  );
}

/** Finds the holders of what nobody can make. No unit is promised twice. */
function fromStores(setup: Setup, crew: Hand[], stores: Stocks, item: string, count: number, to: ActorId): Job[] {
  const holders = crew.map((member) => ({ ...member, has: stores[member.id] ?? {} }));
  const jobs = sourcesOf(setup, holders, item, count, to);
  for (const job of jobs) stores[job.who] = minus(stores[job.who] ?? {}, { [item]: job.count });
  return jobs;
}

/** Every hand-over that it takes for members to come by what is `wanted` of them, given any known `stocks`. */
export function supplyChain(
  setup: Setup,
  crew: Hand[],
  make: Bundle,
  wanted: Pick<Job, "who" | "item" | "count">[],
  stocks?: Stocks,
): Job[] {
  const finite = allItems(setup).filter((item) => !canMake(setup, everyRole(setup), item));
  const left: Stocks = Object.fromEntries(crew.map(({ id, has }) => [id, stocks?.[id] ?? only(has, finite)]));
  const jobs: Job[] = [];
  let level = wanted;
  for (let depth = 0; depth < DEEPEST_CHAIN && level.length > 0; depth++) {
    const demands = level;
    const shortfalls = crew.map(({ id, roles }) => {
      const short = shortfall(setup, roles, bundleOf(demands.filter(({ who }) => who === id)), left[id] ?? {});
      left[id] = short.stock;
      return { id, ...short };
    });
    if (depth === 0) jobs.push(...shortfalls.flatMap(({ id, raw }) => helpFor(setup, crew, make, id, raw)));
    const stores = { ...left };
    const next = shortfalls.flatMap(({ id, outside }) =>
      itemsIn(outside).flatMap((item) =>
        finite.includes(item)
          ? fromStores(setup, crew, stores, item, amountOf(outside, item), id)
          : sourcesOf(setup, crew, item, amountOf(outside, item), id),
      ),
    );
    jobs.push(...next);
    level = next;
  }
  return jobs;
}

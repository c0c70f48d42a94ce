import { uniq } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import type { Setup } from "../../engine/mechanic.js";
import { Gathering } from "../gathering.js";
import { amountOf, itemsIn, listItems, plus } from "../items.js";
import { isWall } from "../land/slice.js";
import { bulkOf, Packs } from "../packs/slice.js";
import { Foe, weaponOf } from "./foe.js";
import { Goal } from "./goal/slice.js";
import { allRoles, kitOf } from "./roles.js";
import { everyRole, recipeFor, shortfall, sourceFor, times } from "./ways.js";
import { tooMuchWork } from "./workload.js";

/** The most that the team can start with, so that no sound goal is called unreachable. */
function startingStock(setup: Setup, team: number): Bundle {
  const { kit, tools, dealTools } = setup.settings(Packs);
  const dealt = Object.fromEntries(dealTools ? tools.map((tool) => [tool, Math.ceil(team / tools.length)]) : []);
  const holders = Math.ceil(team / Math.max(1, allRoles(setup).length));
  return [times(kit, team), dealt, times(kitOf(allRoles(setup)), holders)].reduce(plus);
}

/** What stands in the way of making the item, or anything that goes into it. */
function snags(setup: Setup, item: string, stock: Bundle, passed: Set<string>): string[] {
  if (passed.has(item) || amountOf(stock, item) > 0) return [];
  passed.add(item);
  const source = sourceFor(setup, everyRole(setup), item);
  const recipe = source ? undefined : recipeFor(setup, everyRole(setup), item);
  const cost = source ? setup.settings(Gathering)[item]?.cost : recipe?.cost;
  const [place, bulk] = [source ?? recipe?.at, bulkOf(setup, recipe?.needs ?? {})];
  const { actionPoints } = setup.limits;
  const { capacity } = setup.settings(Packs);
  return [
    (cost ?? 0) > actionPoints &&
      `Getting ${item} takes ${cost} AP, and a turn has ${actionPoints}. Lower its cost, or raise limits.actionPoints.`,
    isWall(setup, place) && `Nobody can stand on ${place} to get ${item}. Take "blocks" off that terrain.`,
    bulk > capacity &&
      `The recipe for ${item} needs ${bulk} goods at once, and a pack holds ${capacity}. Raise mechanics.packs.capacity.`,
    ...[...itemsIn(recipe?.needs ?? {}), ...(recipe?.tool ? [recipe.tool] : [])].flatMap((input) =>
      snags(setup, input, stock, passed),
    ),
  ].filter((snag) => snag !== false);
}

function unobtainable(setup: Setup, item: string, count: number): string {
  return recipeFor(setup, everyRole(setup), item)
    ? `The recipe for ${item} leads back to ${item} itself. Put some in a kit, or change the recipes.`
    : `The goal needs ${listItems({ [item]: count })} more than the team starts with, and nothing yields ${item}. Add it under mechanics.gathering or mechanics.crafting, or to a kit.`;
}

function wantedOf(setup: Setup, team: number): Bundle {
  const { make, each } = setup.settings(Goal);
  const weapon = weaponOf(setup);
  return { ...(weapon && { [weapon]: 1 }), ...plus(make, times(each, team)) };
}

/** The raw goods that the goal takes, beyond what the team starts with. */
export const toGather = (setup: Setup, team: number): Bundle =>
  shortfall(setup, everyRole(setup), wantedOf(setup, team), startingStock(setup, team)).raw;

/** Why a team of this size could not meet the goal however well it played, each reason with its cure. */
export function unreachable(setup: Setup, team: number): string[] {
  if (!setup.has(Goal)) return [];
  const { turns, actionPoints } = setup.limits;
  const wanted = wantedOf(setup, team);
  const stock = startingStock(setup, team);
  const short = shortfall(setup, everyRole(setup), wanted, stock);
  const { outside } = short;
  // A recipe that feeds on its own product can multiply a starting stock.
  const missing = itemsIn(outside).filter((item) => !(stock[item] && recipeFor(setup, everyRole(setup), item)));
  const passed = new Set<string>();
  const reasons = [
    ...missing.map((item) => unobtainable(setup, item, amountOf(outside, item))),
    ...itemsIn(wanted).flatMap((item) => snags(setup, item, stock, passed)),
    ...tooMuchWork(setup, team, short),
  ];
  if (setup.has(Foe)) {
    const { name, health, heals } = setup.settings(Foe);
    // Each night one striker is winded, and misses the next turn.
    const blows = actionPoints > 1 ? Math.max(0.5, team - 1) : team;
    if (team + Math.max(0, blows - heals) * (turns - 1) < health)
      reasons.push(
        `A team of ${team} cannot wear the ${name} down in ${turns} turns. Lower mechanics.foe.health or heals.`,
      );
  }
  return uniq(reasons);
}

import { sum, sumBy, uniq } from "es-toolkit";
import { counted } from "../../common/text.js";
import type { Bundle } from "../../engine/decision.js";
import type { Setup } from "../../engine/mechanic.js";
import { recipeOf } from "../crafting.js";
import { Gathering } from "../gathering.js";
import { amountOf, itemsIn, listItems } from "../items.js";
import { Skills } from "../variants/skills.js";
import { allRoles } from "./roles.js";
import { canMake, type Shortfall } from "./ways.js";

const CURE = "Raise limits.turns, or ask for less.";

/** The most that skills and roles add to one gathering or crafting. */
export function bonusFor(setup: Setup, item: string): number {
  const skills = setup.has(Skills) ? Object.values(setup.settings(Skills)) : [];
  return (
    sumBy(skills, ({ items, levels, bonus }) => (items.includes(item) ? bonus * levels.length : 0)) +
    sumBy(allRoles(setup), ({ bonus }) => amountOf(bonus, item))
  );
}

/** The fewest action points that each item can take, with every tool and bonus. */
function leastWork(setup: Setup, { raw, batches }: Shortfall): Bundle {
  const gathering = itemsIn(raw).map((item) => {
    const { cost = 0, amount = 1, withTool = 1 } = setup.settings(Gathering)[item] ?? {};
    return [item, cost * Math.ceil(amountOf(raw, item) / (Math.max(amount, withTool) + bonusFor(setup, item)))];
  });
  const crafting = itemsIn(batches).map((item) => {
    const { cost = 0, makes = 1 } = recipeOf(setup, item) ?? {};
    return [item, cost * Math.floor((amountOf(batches, item) * makes) / (makes + bonusFor(setup, item)))];
  });
  return Object.fromEntries([...gathering, ...crafting]);
}

/** The most members who can have a role that makes the item. Unless some double up, each other role keeps one. */
function mostMakers(setup: Setup, team: number, item: string): number {
  const others = allRoles(setup).filter(({ name }) => !canMake(setup, [name], item)).length;
  const named = allRoles(setup).flatMap(({ who }) => who);
  const someDoubleUp = team < allRoles(setup).length || uniq(named).length < named.length;
  return someDoubleUp ? team : team - others;
}

/** Why the turns are too few for the work, even with no walking: for the whole team, or for those who have one trade. */
export function tooMuchWork(setup: Setup, team: number, short: Shortfall): string[] {
  const { turns, actionPoints } = setup.limits;
  const [work, each] = [leastWork(setup, short), turns * actionPoints];
  const [total, within] = [sum(Object.values(work)), `in ${counted(turns, "turn")}`];
  const crafting = itemsIn(short.batches).length > 0 ? " and crafting the rest" : "";
  if (total > team * each)
    return [
      `Gathering ${listItems(short.raw)}${crafting} takes at least ${total} AP, and a team of ${team} has ${team * each} ${within}. ${CURE}`,
    ];
  return itemsIn(work).flatMap((item) => {
    const points = mostMakers(setup, team, item) * each;
    return amountOf(work, item) > points
      ? `Making enough ${item} takes at least ${work[item]} AP, and those whose role it is have ${points} ${within}. ${CURE}`
      : [];
  });
}

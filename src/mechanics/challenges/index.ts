import { minBy } from "es-toolkit";
import { z } from "zod";
import { allOf, counted } from "../../common/text.js";
import { Bundle } from "../../engine/decision.js";
import { defineEvent, EVERYONE, isPublic } from "../../engine/events.js";
import { distance } from "../../engine/grid.js";
import { defineMechanic, definePower, type Scene, type Setup, type Slice, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, itemsIn, listItems, minus, sizeOf } from "../items.js";
import { keepClear } from "../land/reshape.js";
import { Land, positionOf } from "../land/slice.js";
import { award, badGift, usualPrize } from "../packs/index.js";
import { Packs, packOf, takeFromPack, unknownItem } from "../packs/slice.js";
import { lastOf, Spell } from "../spell.js";
import { giftIn, Traded } from "../trade/slice.js";
import { anyGoal, badGoal, Goal, itemsOf, placeOf, tellGoal } from "./goal.js";

const USUAL_WORTH = 3;

const Settings = z.strictObject({ turns: Spell.default(5), reward: Bundle.optional() });

const Terms = z.object({ goal: Goal, reward: Bundle, until: z.int() });
type Terms = z.infer<typeof Terms>;

const State = z.object({
  /** `trades` are today's that count: who made each, and its event. */
  open: Terms.extend({ event: z.int(), trades: z.array(z.object({ by: z.array(z.string()), event: z.int() })) })
    .nullable()
    .default(null),
});

export const Challenges: Slice<z.infer<typeof Settings>, z.infer<typeof State>, Terms | null> = {
  id: "challenges",
  settings: Settings,
  state: State,
};

const tellTerms = ({ goal, reward, until }: Terms): string =>
  `${listItems(reward)} for the first to ${tellGoal(goal)}, by turn ${until}`;

export const ChallengeSet = defineEvent<Terms>(
  "challenge_set",
  "headline",
  "🏁",
  (e) => `The host sets a challenge: ${tellTerms(e)}.`,
);
export const ChallengeWon = defineEvent<Omit<Terms, "until"> & { winners: ActorId[] }>(
  "challenge_won",
  "headline",
  "🏁",
  ({ winners, reward }, name) =>
    winners.length > 1
      ? `${allOf(winners.map(name))} win the challenge, and ${listItems(reward)} each!`
      : `${allOf(winners.map(name))} wins the challenge, and ${listItems(reward)}!`,
);
const ChallengeLapsed = defineEvent<Pick<Terms, "reward">>(
  "challenge_lapsed",
  "news",
  "🏁",
  (e) => `Time is up. Nobody has met the challenge, and the host keeps the ${listItems(e.reward)}.`,
);

const usualReward = (setup: Setup): Bundle => setup.settings(Challenges).reward ?? usualPrize(setup, USUAL_WORTH);

function stillToDo(scene: Scene, actor: ActorId, goal: Goal): { items: Bundle; steps: number } {
  const here = positionOf(scene, actor);
  return { items: minus(itemsOf(goal), packOf(scene, actor)), steps: distance(here, placeOf(goal) ?? here) };
}

function judge(step: Step): void {
  const state = step.state(Challenges);
  if (!state.open) return;
  const { goal, reward, until, event, trades } = state.open;
  const winners = step.actors().filter((actor) => {
    const { items, steps } = stillToDo(step, actor, goal);
    return goal.kind === "trade" ? trades.some(({ by }) => by.includes(actor)) : isEmpty(items) && steps === 0;
  });
  state.open.trades = [];
  if (winners.length > 0 || step.turn >= until) state.open = null;
  if (winners.length > 0) {
    if (goal.kind === "bring") for (const actor of winners) takeFromPack(step, actor, goal.items);
    const causes = [event, ...trades.map((trade) => trade.event)];
    award(step, winners, reward, () => step.emit(ChallengeWon, { winners, goal, reward }, EVERYONE, causes));
  } else if (step.turn >= until) step.emit(ChallengeLapsed, { reward }, EVERYONE, [event]);
}

function tellLeader(scene: Scene, goal: Goal): string {
  const runners = scene.actors().map((actor) => ({ actor, ...stillToDo(scene, actor, goal) }));
  const effort = ({ items, steps }: (typeof runners)[number]): number =>
    sizeOf(items) * scene.settings(Land).stride + steps;
  const leader = minBy(runners, effort);
  if (!leader || goal.kind === "trade") return "";
  if (runners.some((other) => other !== leader && effort(other) === effort(leader))) return ". Nobody leads";
  const { actor, items, steps } = leader;
  const left = [...(isEmpty(items) ? [] : [listItems(items)]), ...(steps > 0 ? [counted(steps, "step")] : [])];
  return `. ${scene.name(actor)} leads${left.length > 0 ? `, ${allOf(left)} short` : ""}`;
}

const set = definePower({
  type: "challenge",
  args: z.object({ goal: Goal.optional(), reward: Bundle.optional(), turns: Spell.optional() }),
  check(scene, { goal, reward = usualReward(scene) }) {
    const { open } = scene.state(Challenges);
    if (open) return `One challenge is still open. Set another once it is won, or after turn ${open.until}.`;
    return badGift(scene, "A reward", reward) ?? (goal && badGoal(scene, goal));
  },
  apply(step, { goal = anyGoal(step), reward = usualReward(step), turns = step.settings(Challenges).turns }) {
    const terms = { goal, reward, until: lastOf(step, turns) };
    step.state(Challenges).open = { ...terms, trades: [], event: step.emit(ChallengeSet, terms, EVERYONE) };
  },
});

export const challenges = defineMechanic({
  ...Challenges,
  requires: [Land.id, Packs.id],
  events: [ChallengeSet, ChallengeWon, ChallengeLapsed],
  powers: [set],
  checkSettings: (setup) => unknownItem(setup, itemsIn(setup.settings(Challenges).reward ?? {})),
  setup: () => ({ open: null }),

  onEvent(step, event) {
    const { open } = step.state(Challenges);
    if (!open) return;
    keepClear(step, event, "the challenge's goal", (at) => at === placeOf(open.goal));
    // A prize for a secret trade would give it away.
    if (open.goal.kind === "trade" && Traded.is(event) && isPublic(event) && !giftIn(event))
      open.trades.push({ by: [event.actor, event.to], event: event.id });
  },

  // After the swaps, and before a storm or a meal can take what was fetched.
  phases: { evening: judge },

  view(scene) {
    const { open } = scene.state(Challenges);
    return open && { goal: open.goal, reward: open.reward, until: open.until };
  },

  brief(terms, reader) {
    if (!terms) return [];
    const lacking = minus(itemsOf(terms.goal), reader.seen(Packs).pack);
    return [`Challenge: ${tellTerms(terms)}.${isEmpty(lacking) ? "" : ` You are ${listItems(lacking)} short.`}`];
  },

  suggest(terms, reader) {
    const target = terms && placeOf(terms.goal);
    return target && target !== reader.seen(Land).at ? [{ type: "go", target }] : [];
  },

  overview(scene, open) {
    const terms = scene.state(Challenges).open;
    if (!terms) return {};
    const at = placeOf(terms.goal);
    return {
      notes: [`🏁 ${tellTerms(terms)}${open ? tellLeader(scene, terms.goal) : ""}`],
      marks: at ? [{ at, icon: "🏁", label: "the challenge" }] : [],
    };
  },
});

import { z } from "zod";
import { allOf, counted } from "../../common/text.js";
import { defineEvent, EVERYONE } from "../../engine/events.js";
import { defineMechanic, definePower, type Scene, type Setup, type Slice, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { gatherTag } from "../gathering.js";
import { Land, onlookers, positionOf, Word } from "../land/slice.js";
import { holds, Packs, takeFromPack, unknownItem } from "../packs/slice.js";
import { lastOf, Spell } from "../spell.js";
import { Survival, tire } from "../survival.js";

/** Stands where a good would in `yields`: the nights that one piece of fuel lasts. */
export const WARMTH = "warmth";

const Settings = z.strictObject({
  year: z.int().min(2).default(24),
  /** The last turns of each year. */
  length: z.int().min(1).default(6),
  fuel: Word,
  /** Stamina lost in a night with no fire. */
  chill: z.int().min(0).default(3),
  /** Goods that cannot be gathered in the cold. */
  freezes: z.array(Word).default([]),
});

const State = z.object({
  cold: z.boolean(),
  /** The last turn of the host's frost. */
  frost: z.int(),
  /** Nights of warmth left in each person's fire. */
  embers: z.record(z.string(), z.int()),
});

export interface WinterView {
  cold: boolean;
  /** The turn on which the weather next changes. */
  until: number;
}

export const Winter: Slice<z.infer<typeof Settings>, z.infer<typeof State>, WinterView> = {
  id: "winter",
  settings: Settings,
  state: State,
};

export const ColdCame = defineEvent<{ until: number; fuel: string; early: boolean }>(
  "cold_came",
  "headline",
  "❄️",
  (e) => `${e.early ? "A hard frost falls" : "Winter sets in"}. Until turn ${e.until}, every night takes ${e.fuel}.`,
);
export const Thawed = defineEvent<object>("thawed", "headline", "🌱", () => "The thaw comes, and the fields wake.");
const WinterNears = defineEvent<{ due: number }>(
  "winter_nears",
  "news",
  "🍂",
  (e) => `The geese fly south. Winter comes on turn ${e.due}.`,
);
export const Warmed = defineEvent<{ actor: ActorId; fuel: string }>(
  "warmed",
  "routine",
  "🔥",
  (e, name) => `${name(e.actor)} burns 1 ${e.fuel} to keep warm.`,
);
export const Shivered = defineEvent<{ actor: ActorId }>(
  "shivered",
  "routine",
  "🥶",
  (e, name) => `${name(e.actor)} shivers through a night with no fire.`,
);

const WARNING_TURNS = 5;

function isWinter(setup: Setup, turn: number): boolean {
  const { year, length } = setup.settings(Winter);
  return (turn - 1) % year >= year - length;
}

function forecast(scene: Scene): WinterView {
  const { cold, frost } = scene.state(Winter);
  let until = scene.turn + 1;
  while ((until <= frost || isWinter(scene, until)) === cold) until++;
  return { cold, until };
}

function turnCold(step: Step): void {
  step.state(Winter).cold = true;
  const early = !isWinter(step, step.turn);
  step.emit(ColdCame, { until: forecast(step).until, fuel: step.settings(Winter).fuel, early }, EVERYONE);
}

function keepWarm(step: Step, actor: ActorId): void {
  const { fuel, chill } = step.settings(Winter);
  const { embers } = step.state(Winter);
  const left = embers[actor] ?? 0;
  if (left > 0) embers[actor] = left - 1;
  else if (holds(step, actor, fuel)) {
    takeFromPack(step, actor, { [fuel]: 1 });
    embers[actor] = step.yieldOf(actor, WARMTH, 1) - 1;
    step.emit(Warmed, { actor, fuel }, onlookers(step, positionOf(step, actor)));
  } else {
    tire(step, actor, chill);
    step.emit(Shivered, { actor }, [actor]);
  }
}

const frost = definePower({
  type: "frost",
  args: z.object({ turns: Spell.default(3) }),
  check: (scene) => (scene.state(Winter).cold ? "It is freezing already. Wait for the thaw." : undefined),
  apply(step, { turns }) {
    step.state(Winter).frost = lastOf(step, turns);
    turnCold(step);
  },
});

function hardships(setup: Setup): string {
  const { fuel, chill, freezes } = setup.settings(Winter);
  const frozen = freezes.length > 0 ? `, and there is no ${allOf(freezes)} to gather` : "";
  return `each night you burn 1 ${fuel} from your pack or lose ${chill} more stamina${frozen}`;
}

function calendar(setup: Setup): string {
  const { year, length } = setup.settings(Winter);
  return `The last ${length} of every ${year} turns are winter: ${hardships(setup)}.`;
}

function tellForecast({ cold, until }: WinterView, turn: number, last: number): string[] {
  if (cold) return [`It is freezing for ${counted(until - turn, "more night")}.`];
  return until > last ? [] : [`Winter comes on turn ${until}.`];
}

export const winter = defineMechanic({
  ...Winter,
  requires: [Land.id, Packs.id, Survival.id],
  events: [ColdCame, Thawed, WinterNears, Warmed, Shivered],
  powers: [frost],

  checkSettings(setup) {
    const { year, length, fuel, freezes } = setup.settings(Winter);
    return length >= year
      ? "winter would never end. Make its length less than the year."
      : unknownItem(setup, [fuel, ...freezes]);
  },
  gist: calendar,
  rules: calendar,
  setup: () => ({ cold: false, frost: 0, embers: {} }),

  phases: {
    dawn(step) {
      const state = step.state(Winter);
      const cold = step.turn <= state.frost || isWinter(step, step.turn);
      if (cold && !state.cold) turnCold(step);
      else if (state.cold && !cold) {
        state.cold = false;
        state.embers = {};
        step.emit(Thawed, {}, EVERYONE);
      }
      const due = step.turn + WARNING_TURNS;
      if (!cold && forecast(step).until === due && due <= step.limits.turns) step.emit(WinterNears, { due }, EVERYONE);
    },
    weather(step) {
      if (step.state(Winter).cold) for (const actor of step.actors()) keepWarm(step, actor);
    },
  },

  forbids(scene, _actor, tags) {
    const frozen =
      scene.state(Winter).cold && scene.settings(Winter).freezes.find((id) => tags.includes(gatherTag(id)));
    return frozen ? `There is no ${frozen} until the thaw, on turn ${forecast(scene).until}.` : undefined;
  },

  view: forecast,
  brief: (seen, { turn, limits }) => tellForecast(seen, turn, limits.turns),
  overview: (scene) => ({
    climate: scene.state(Winter).cold ? "winter" : undefined,
    notes: tellForecast(forecast(scene), scene.turn, scene.limits.turns).map(
      (line) => `${scene.state(Winter).cold ? "❄️" : "🍂"} ${line}`,
    ),
  }),
});

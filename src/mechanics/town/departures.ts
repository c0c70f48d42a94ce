import { z } from "zod";
import { defineEvent, EVERYONE } from "../../engine/events.js";
import { defineAction, defineMechanic, type Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";

const Settings = z.strictObject({
  /** Members of the cast who die of old age, each on some turn of `between`. */
  elders: z.array(z.string()).default([]),
  between: z
    .tuple([z.int().min(1), z.int().min(1)])
    .refine(([first, last]) => first <= last, "must give the earlier turn first")
    .default([20, 40]),
});

const State = z.object({ lastTurns: z.record(z.string(), z.int()), leaving: z.array(z.string()) });

/** The view says whether the viewer feels their end to be near. */
export const Departures: Slice<z.infer<typeof Settings>, z.infer<typeof State>, boolean> = {
  id: "departures",
  settings: Settings,
  state: State,
};

export const PassedAway = defineEvent<{ actor: ActorId }>(
  "passed_away",
  "headline",
  "🕯️",
  (e, name) => `The bell tolls. ${name(e.actor)} has died of old age.`,
);
export const Emigrated = defineEvent<{ actor: ActorId }>(
  "emigrated",
  "news",
  "🥾",
  (e, name) => `${name(e.actor)} takes the road out, and will not be back.`,
);

const FOREBODING_TURNS = 3;

const emigrate = defineAction({
  type: "emigrate",
  kind: "move",
  args: z.object({}),
  example: "emigrate",
  rule: () => "Leave for good tonight. Your pack stays behind.",
  caution: () => "This takes you out of the game for good.",
  apply(step, actor) {
    step.state(Departures).leaving.push(actor);
    return undefined;
  },
});

export const departures = defineMechanic({
  ...Departures,
  requires: [],
  events: [PassedAway, Emigrated],
  actions: [emigrate],
  gist: () => "emigrate takes you out of the game for good.",
  rules: () => "The old die in their time, and feel it coming.",

  setup(step) {
    const { elders, between } = step.settings(Departures);
    const here = elders.filter((id) => step.statusOf(id));
    return { lastTurns: Object.fromEntries(here.map((id) => [id, step.chance.between(...between)])), leaving: [] };
  },

  phases: {
    midnight(step) {
      const { lastTurns, leaving } = step.state(Departures);
      const gone = leaving.splice(0);
      for (const actor of step.actors()) {
        const dies = lastTurns[actor] === step.turn;
        if (!dies && !gone.includes(actor)) continue;
        step.emit(dies ? PassedAway : Emigrated, { actor }, EVERYONE);
        step.retire(actor, dies ? "dead" : "emigrated");
      }
    },
  },

  view: (scene, actor) => (scene.state(Departures).lastTurns[actor] ?? Infinity) - scene.turn < FOREBODING_TURNS,
  brief: (failing) => (failing ? ["You are very old, and feel that you have only days left."] : []),
});

import { z } from "zod";
import { counted } from "../../common/text.js";
import { Bundle } from "../../engine/decision.js";
import { defineEvent } from "../../engine/events.js";
import { distance } from "../../engine/grid.js";
import { defineMechanic, type Slice, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { amountOf, minus, only, plus } from "../items.js";
import { Land, positionOf } from "../land/slice.js";
import { type Lesson, learn, Shown, Techniques, techniqueKey, tellTechnique } from "./techniques.js";

const Settings = z.strictObject({
  /** How near one must stand to follow what is being done. */
  steps: z.int().min(0).default(2),
});

/** How often each person has watched each technique that they have yet to learn. */
export const Imitation: Slice<z.infer<typeof Settings>, Record<ActorId, Bundle>> = {
  id: "imitation",
  settings: Settings,
  state: z.record(z.string(), Bundle),
};

export const Copied = defineEvent<Lesson & { from: ActorId }>(
  "technique_copied",
  "routine",
  "👀",
  (e, name) => `${name(e.actor)} learns ${tellTechnique(e)} by watching ${name(e.from)}.`,
);
const FirstCopied = defineEvent<Lesson & { from: ActorId }>(
  "technique_first_copied",
  "headline",
  "👀",
  (e, name) => `${name(e.actor)} watches ${name(e.from)} closely, and picks up ${tellTechnique(e)}.`,
);
const CaughtOn = defineEvent<Omit<Lesson, "actor"> & { count: number }>(
  "technique_caught_on",
  "headline",
  "📈",
  (e) => `It has caught on: ${e.count} people have now learned ${tellTechnique(e)}.`,
);

const FEWEST_FOR_A_FASHION = 4;

function watch(step: Step, actor: ActorId, from: ActorId, technique: string): void {
  const watched = plus(step.state(Imitation)[actor] ?? {}, { [technique]: 1 });
  const learned = amountOf(watched, technique) >= (step.settings(Techniques)[technique]?.lessons ?? 1);
  step.state(Imitation)[actor] = learned ? minus(watched, only(watched, [technique])) : watched;
  if (!learned) return;

  const count = learn(step, actor, technique);
  const name = step.text(techniqueKey(technique));
  const what = { technique, ...(name && { name }) };
  step.emit(Copied, { actor, from, ...what }, [actor, from]);
  // These two are for the audience. Nobody in the valley keeps such a count.
  if (count === 2) step.emit(FirstCopied, { actor, from, ...what }, []);
  if (count === Math.max(FEWEST_FOR_A_FASHION, Math.ceil(step.actors().length / 2)))
    step.emit(CaughtOn, { count, ...what }, []);
}

export const imitation = defineMechanic({
  ...Imitation,
  requires: [Land.id, Techniques.id],
  events: [Copied, FirstCopied, CaughtOn],
  candid: { events: [FirstCopied, CaughtOn] },
  gist: () => "Watching a technique or invention in use nearby teaches it.",
  rules: (setup) =>
    `You learn a technique or an invention by seeing it used within ${counted(setup.settings(Imitation).steps, "step")}. A hard one must be seen several times.`,
  setup: () => ({}),

  onEvent(step, event) {
    if (!Shown.is(event) || !Array.isArray(event.witnesses)) return;
    const at = positionOf(step, event.actor);
    for (const pupil of event.witnesses)
      if (distance(positionOf(step, pupil), at) <= step.settings(Imitation).steps)
        watch(step, pupil, event.actor, event.technique);
  },
});

import { z } from "zod";
import { allOf, counted } from "../common/text.js";
import { Bundle } from "../engine/decision.js";
import { defineEvent, EVERYONE } from "../engine/events.js";
import { defineMechanic, type Scene, type Slice, type Step } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { amountOf, isEmpty, itemsIn, listItems } from "./items.js";
import { Land } from "./land/slice.js";
import { holds, Packs, takeFromPack, unknownItem } from "./packs/slice.js";

/** The tag of work that needs stamina. */
export const HEAVY = "heavy";

const Settings = z.strictObject({
  stamina: z.int().min(1),
  nightlyLoss: z.int().min(0),
  eatAt: z.int().min(0),
  /** Stamina restored by one of each item. */
  meals: Bundle,
  nightsToDie: z.int().min(1),
  /** What people are said to die of. */
  cause: z.string().trim().min(1).max(40).optional(),
});

const Body = z.object({ stamina: z.int(), nightsAtZero: z.int() });
type Body = z.infer<typeof Body>;

export const Survival: Slice<z.infer<typeof Settings>, Record<ActorId, Body>, Body> = {
  id: "survival",
  settings: Settings,
  state: z.record(z.string(), Body),
};

export const Ate = defineEvent<{ actor: ActorId; items: Bundle }>(
  "ate",
  "aside",
  "🥥",
  (e, name) => `${name(e.actor)} has a meal of ${listItems(e.items)}.`,
);
const Collapsed = defineEvent<{ actor: ActorId }>(
  "collapsed",
  "news",
  "🥵",
  (e, name) => `${name(e.actor)} is too weak to work.`,
);
export const Died = defineEvent<{ actor: ActorId; cause?: string }>(
  "died",
  "headline",
  "💀",
  (e, name) => `${name(e.actor)} has died of ${e.cause ?? "hunger and thirst"}.`,
);

function bodyOf(scene: Scene, actor: ActorId): Body {
  const body = scene.state(Survival)[actor];
  if (!body) throw new Error(`"${actor}" has no stamina.`);
  return body;
}

export function tire(scene: Scene, actor: ActorId, loss: number): void {
  const body = bodyOf(scene, actor);
  body.stamina = Math.max(0, body.stamina - loss);
}

function passNight(step: Step, actor: ActorId): void {
  const { stamina, nightlyLoss, eatAt, meals, nightsToDie, cause } = step.settings(Survival);
  const body = bodyOf(step, actor);
  tire(step, actor, nightlyLoss);

  const items: Bundle = {};
  for (const item of body.stamina <= eatAt ? itemsIn(meals) : []) {
    if (!holds(step, actor, item)) continue;
    items[item] = 1;
    body.stamina = Math.min(stamina, body.stamina + amountOf(meals, item));
  }
  takeFromPack(step, actor, items);
  if (!isEmpty(items)) step.emit(Ate, { actor, items }, [actor]);

  body.nightsAtZero = body.stamina === 0 ? body.nightsAtZero + 1 : 0;
  if (body.nightsAtZero >= nightsToDie) {
    step.emit(Died, { actor, ...(cause && { cause }) }, EVERYONE);
    step.retire(actor, "dead");
  } else if (body.nightsAtZero === 1) step.emit(Collapsed, { actor }, [actor]);
}

export const survival = defineMechanic({
  ...Survival,
  requires: [Land.id, Packs.id],
  events: [Ate, Collapsed, Died],
  checkSettings: (setup) => unknownItem(setup, itemsIn(setup.settings(Survival).meals)),

  gist(setup) {
    const { nightlyLoss, eatAt, meals, nightsToDie } = setup.settings(Survival);
    const menu = allOf(itemsIn(meals).map((item) => `${item} (+${meals[item]})`));
    return `Stamina falls ${nightlyLoss} a night; at ${eatAt} you eat your ${menu} unasked. ${nightsToDie} nights at 0 kill.`;
  },
  rules(setup) {
    const { stamina, nightlyLoss, eatAt, meals, nightsToDie } = setup.settings(Survival);
    const menu = allOf(itemsIn(meals).map((item) => `1 ${item} (+${meals[item]})`));
    return `Stamina (max ${stamina}) falls ${nightlyLoss} each night. When it falls to ${eatAt} or less you use ${menu} from your pack, automatically. At 0 you can only walk, forage and deal; ${nightsToDie} nights at 0 kill you.`;
  },

  setup: () => ({}),

  onArrive(step, actor) {
    step.state(Survival)[actor] = { stamina: step.settings(Survival).stamina, nightsAtZero: 0 };
  },

  phases: {
    night(step) {
      for (const actor of step.actors()) passNight(step, actor);
    },
  },

  forbids: (scene, actor, tags) =>
    tags.includes(HEAVY) && bodyOf(scene, actor).stamina === 0
      ? "You have no stamina. Get something to eat or drink; you will have it tonight."
      : undefined,

  view: bodyOf,

  brief({ stamina, nightsAtZero }, reader) {
    const settings = reader.settings(Survival);
    const danger =
      stamina === 0
        ? ` You can only walk, forage and deal, and die in ${counted(settings.nightsToDie - nightsAtZero, "night")} without a meal.`
        : "";
    return [`Stamina ${stamina}/${settings.stamina}.${danger}`];
  },

  overview: (scene, open) =>
    open
      ? { byActor: Object.fromEntries(scene.actors().map((id) => [id, `stamina ${bodyOf(scene, id).stamina}`])) }
      : {},
});

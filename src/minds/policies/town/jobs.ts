import { sumBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { recipeOf } from "../../../mechanics/crafting.js";
import { Gathering } from "../../../mechanics/gathering.js";
import { pluralOf } from "../../../mechanics/items.js";
import { Survival } from "../../../mechanics/survival.js";
import { Livelihood } from "../../../mechanics/town/livelihood/slice.js";
import { type Want, wantsOf } from "../../../mechanics/town/livelihood/wants.js";
import { Winter } from "../../../mechanics/town/winter.js";
import { Skills } from "../../../mechanics/variants/skills.js";
import type { Move, Townie } from "./townie.js";

/** How long a job is kept before it is thought over. */
const STINT = 4;
const FORESIGHT = 10;
/** Need falls with the square of how full the store is. This keeps it finite for an empty one. */
const CUSHION = 0.3;
/** Only the most curious take up what they would first have to work out. */
const daring = (openness: number): number => openness ** 6 / 2;
/** How strongly a better yield draws. */
const KEENNESS = 3;

/** This person's yield against a beginner's. */
function knack(t: Townie, item: string): number {
  const usual = recipeOf(t, item)?.makes ?? t.settings(Gathering)[item]?.amount ?? 1;
  const skills = sortedEntries(t.has(Skills) ? t.settings(Skills) : {}).filter(([, { items }]) => items.includes(item));
  return 1 + sumBy(skills, ([id, { bonus }]) => bonus * (t.seen(Skills).levels[id] ?? 0)) / usual;
}

/** Nothing here knows who a person is, but for how readily they try what they cannot yet do. */
function appeal(t: Townie, { item, fill, unlearnt }: Want): number {
  const { reserve } = t.settings(Livelihood);
  const isFuel = t.has(Winter) && t.settings(Winter).fuel === item;
  const forWinter = t.turnsToWinter <= FORESIGHT && (isFuel || t.settings(Survival).meals[item]);
  const need = Math.sqrt(reserve[item] ?? 0) / (CUSHION + (forWinter ? fill / 2 : fill)) ** 2;
  return need * knack(t, item) ** KEENNESS * (unlearnt ? daring(t.persona.traits.openness) : 1);
}

function pickJob(t: Townie): Want | undefined {
  const weighed = wantsOf(t).map((want) => ({ want, weight: appeal(t, want) }));
  let roll = t.chance.fraction() * sumBy(weighed, ({ weight }) => weight);
  return weighed.find(({ weight }) => {
    roll -= weight;
    return roll < 0;
  })?.want;
}

/** The job for this turn, with the move that takes it up if it is due to be thought over. */
export function chooseJob(t: Townie): { item: string | undefined; move?: Move } {
  const { order } = t.seen(Livelihood);
  const want = order && t.turn - order.turn < STINT ? undefined : pickJob(t);
  if (!want) return { item: order?.item };
  const { item, fill, unlearnt } = want;
  const slots = { item: pluralOf(item), technique: unlearnt };
  const skilled = knack(t, item) > 1;
  const why = unlearnt
    ? `Somebody has to work out ${unlearnt}.`
    : skilled
      ? `I do better at ${slots.item} than a beginner would.`
      : `The store ${fill < 1 ? "is short of" : "could hold more"} ${slots.item}.`;
  const cue = unlearnt ? "puzzle" : skilled ? "pride" : fill < 1 ? "shortage" : "chore";
  return { item, move: { intents: [{ type: "work", item }], why, remark: { cue, slots, odds: 0.3 } } };
}

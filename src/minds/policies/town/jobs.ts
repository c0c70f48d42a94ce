import { partition, sumBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { pluralOf } from "../../../mechanics/items.js";
import { Survival } from "../../../mechanics/survival.js";
import { Livelihood } from "../../../mechanics/town/livelihood/slice.js";
import { type Want, wantsOf } from "../../../mechanics/town/livelihood/wants.js";
import { Stores } from "../../../mechanics/town/stores/slice.js";
import { Pioneered, WorkedOut } from "../../../mechanics/town/techniques.js";
import { Winter } from "../../../mechanics/town/winter.js";
import { Skills } from "../../../mechanics/variants/skills.js";
import type { Move, Townie } from "./townie.js";

/** How long a job is kept before it is thought over. */
const STINT = 4;
const FORESIGHT = 10;
/** Need falls with the square of how full the store is. This keeps it finite for an empty one. */
const CUSHION = 0.5;
/** From plenty up to a glut, one store is as full as another, and people do what they are good at. */
const PLENTY = 1.5;
const GLUT = 3;
const BARE_SHELF = 3;
/** The odds that the most curious take up what the store lacks and they would first have to work out. */
const DARING = 0.5;
/** How strongly a better yield draws. */
const KEENNESS = 5;

const USUAL_YIELD = 2;

/** Roughly, this person's yield against a beginner's. */
function knack(t: Townie, item: string): number {
  const skills = sortedEntries(t.has(Skills) ? t.settings(Skills) : {}).filter(([, { items }]) => items.includes(item));
  return 1 + sumBy(skills, ([id, { bonus }]) => bonus * (t.seen(Skills).levels[id] ?? 0)) / USUAL_YIELD;
}

const isMissing = (t: Townie, item: string): boolean => !t.seen(Stores).stores.some(({ goods }) => goods[item]);

/** The same for everyone, but for what practice has made of them. */
function appeal(t: Townie, { item, fill }: Want): number {
  const { reserve } = t.settings(Livelihood);
  const isFuel = t.has(Winter) && t.settings(Winter).fuel === item;
  const forWinter = t.turnsToWinter <= FORESIGHT && (isFuel || t.settings(Survival).meals[item]);
  const felt = Math.min(PLENTY, forWinter ? fill / PLENTY : fill) + Math.max(0, fill - GLUT);
  const need = (reserve[item] ?? 0) / (CUSHION + felt) ** 2;
  return need * (isMissing(t, item) ? BARE_SHELF : 1) * knack(t, item) ** KEENNESS;
}

function pickJob(t: Townie): Want | undefined {
  const { order } = t.seen(Livelihood);
  // Nobody drops what they have only just worked out.
  const eager = t.perception.recent.some(
    (event) => (Pioneered.is(event) || WorkedOut.is(event)) && event.actor === t.me,
  );
  const same = eager && wantsOf(t).find(({ item }) => item === order?.item);
  if (same) return same;
  const [unlearnt, ready] = partition(wantsOf(t), (want) => want.unlearnt !== undefined);
  const lacking = unlearnt.filter(({ item }) => isMissing(t, item));
  if (lacking.length > 0 && t.chance.odds(DARING * t.persona.traits.openness ** 5)) return t.chance.pick(lacking);
  const weighed = ready.map((want) => ({ want, weight: appeal(t, want) }));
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

import { upperFirst } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { itemsIn, listItems } from "../../../mechanics/items.js";
import { Survival } from "../../../mechanics/survival.js";
import { guessPieces } from "../../../mechanics/town/invention/ideas.js";
import { Botched, Invention } from "../../../mechanics/town/invention/slice.js";
import { WARMTH } from "../../../mechanics/town/winter.js";
import { DEVICES } from "./names.js";
import type { Move, Townie } from "./townie.js";
import { coin } from "./voice.js";

/** The odds each turn for the most curious. */
const INVENTIVENESS = 0.14;
const AUTUMN = 4;
const SETTLING_TURNS = 3;

function useFor(t: Townie, job: string | undefined): string | undefined {
  const helping = (good: string | undefined): string | undefined =>
    sortedEntries(t.settings(Invention).uses).find(([, { helps }]) => helps === good)?.[0];
  const heating = t.turnsToWinter <= AUTUMN ? helping(WARMTH) : undefined;
  const isWarm = t.seen(Invention).designs.some(({ use, left }) => use === heating && left > 0);
  return heating && !isWarm && t.chance.odds(0.5) ? heating : helping(job);
}

/** Builds the device that would help with the job, or tries to invent one. It never reads what a use wants. */
export function tinker(t: Townie, job: string | undefined): Move | undefined {
  const workshop = t.mayHave(Invention);
  const fed = t.meals > 0 || t.seen(Survival).stamina > t.settings(Survival).eatAt;
  const use = workshop && !workshop.project && fed && t.turn > SETTLING_TURNS && useFor(t, job);
  if (!workshop || !use) return undefined;

  const known = workshop.designs.find((design) => design.use === use);
  if (known?.left === 0) {
    const slots = { thing: known.name, other: t.name(known.by) };
    return {
      intents: [{ type: "rig", target: use }],
      why: `I know a device for ${use}, and have none.`,
      ...(known.by !== t.me && { remark: { cue: "adopt", slots, odds: 0.5 } }),
    };
  }
  if (known && known.power >= t.settings(Invention).mostPower) return undefined;
  const { openness } = t.persona.traits;
  const stung = t.news(Botched, ({ actor, use: tried }) => actor === t.me && tried === use);
  if (!t.chance.odds(stung ? openness : INVENTIVENESS * openness ** 3)) return undefined;

  const give = guessPieces(t, workshop.hints[use] ?? [], known ? 2 : 1, t.chance);
  const kind = t.chance.pick(DEVICES[use] ?? ["Rig"]);
  const coined = coin(t, "deviceName", { kind, item: upperFirst(t.chance.pick(itemsIn(give))), me: t.name(t.me) });
  const name = coined === known?.name ? `Better ${coined}` : coined;
  return {
    intents: [{ type: "invent", target: use, give, name }],
    why: `${upperFirst(listItems(give))} might do for ${use}.`,
    remark: { cue: "idea", slots: { items: listItems(give), use, thing: name }, odds: 0.8 },
  };
}

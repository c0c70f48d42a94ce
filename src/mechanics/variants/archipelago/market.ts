import { z } from "zod";
import { allOf, echo, oneOf } from "../../../common/text.js";
import { type Bundle, fields } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { defineMechanic, definePower, type Reader, type Setup, type Step } from "../../../engine/mechanic.js";
import { amountOf, isEmpty, itemsIn, listItems, pluralOf } from "../../items.js";
import { absentTerrain, Land, terrainOn } from "../../land/slice.js";
import { bulkOf, Packs, unknownItem } from "../../packs/slice.js";
import { buy, sell, shift, waresIn, worthOf } from "./bargains.js";
import { askFor, Bought, bidFor, type Glut, inMoney, Market, PriceShock, Sold } from "./prices.js";

function shock(step: Step, named: string | undefined, crash: boolean): void {
  const settings = step.settings(Market);
  const item = named ?? step.chance.pick(itemsIn(waresIn(step, settings.buys)));
  const glut = step.state(Market);
  const [from, held] = [bidFor(step, glut, item), amountOf(glut, item)];
  // It starts from the usual price at worst, or a boom in a flooded good would pass unnoticed.
  shift(step, item, crash ? Math.max(0, -held) + settings.shock : -Math.max(0, held) - settings.shock);
  step.emit(PriceShock, { item, crash, from, to: bidFor(step, glut, item) }, EVERYONE);
}

const price = definePower({
  type: "price",
  args: z.object({ item: fields.item.optional(), crash: z.boolean().default(false) }),
  check(scene, { item }) {
    const wanted = itemsIn(scene.settings(Market).buys);
    return !item || wanted.includes(item) ? undefined : `The market buys no ${echo(item)}. Choose ${oneOf(wanted)}.`;
  },
  apply: (step, { item, crash }) => shock(step, item, crash),
});

function posted(setup: Setup, glut: Glut): string {
  const { buys, sells } = setup.settings(Market);
  const list = (usual: Bundle, priceOf: typeof bidFor): string =>
    itemsIn(usual)
      .map((item) => `${item} ${priceOf(setup, glut, item)}`)
      .join(", ");
  return `The market pays: ${list(buys, bidFor)}.${isEmpty(sells) ? "" : ` It asks: ${list(sells, askFor)}.`}`;
}

export function isAtMarket(reader: Reader): boolean {
  const { map, at } = reader.seen(Land);
  return terrainOn(reader, map, at) === reader.settings(Market).at;
}

function affordable(glut: Glut, reader: Reader): string[] {
  const { pack, room } = reader.seen(Packs);
  const { sells, money } = reader.settings(Market);
  return itemsIn(isAtMarket(reader) ? sells : {}).filter(
    (item) =>
      !pack[item] && askFor(reader, glut, item) <= amountOf(pack, money) && bulkOf(reader, { [item]: 1 }) <= room,
  );
}

export const market = defineMechanic({
  ...Market,
  requires: [Land.id, Packs.id],
  events: [Sold, Bought, PriceShock],
  actions: [sell, buy],
  powers: [price],

  checkSettings(setup) {
    const { at, money, buys, sells } = setup.settings(Market);
    if (!setup.settings(Packs).valuables.includes(money)) return `list "${money}" under mechanics.packs.valuables.`;
    if (buys[money] || sells[money]) return `"${money}" is the money. Take it out of buys and sells.`;
    if (isEmpty(waresIn(setup, buys))) return "it must buy something that it does not sell. Add a good under buys.";
    const cheap = itemsIn(sells).find((item) => amountOf(sells, item) < amountOf(buys, item));
    if (cheap) return `it sells ${cheap} for less than it pays, which is money for nothing. Raise sells.${cheap}.`;
    return absentTerrain(setup, [at]) ?? unknownItem(setup, [...itemsIn(buys), ...itemsIn(sells)]);
  },

  gist(setup) {
    const { at, money, slope } = setup.settings(Market);
    return `At the ${at}, sell and buy (0 AP) for ${pluralOf(money)}. Each one sold lowers its price ${Math.round(slope * 100)}%; prices recover slowly.`;
  },
  rules(setup) {
    const { slope, recovery } = setup.settings(Market);
    return `Prices are posted for all to see. Each one sold lowers a price by ${Math.round(slope * 100)}%, and each one bought raises it. ${Math.round(recovery * 100)}% of a glut or a shortage passes each night.`;
  },
  setup: () => ({}),

  phases: {
    dawn(step) {
      if (step.turn > 1 && step.chance.odds(step.settings(Market).boomChance)) shock(step, undefined, false);
    },
    midnight(step) {
      for (const [item, held] of Object.entries(step.state(Market)))
        shift(step, item, Math.trunc(held * (1 - step.settings(Market).recovery)) - held);
    },
  },

  view: (scene) => scene.state(Market),
  brief: (glut, reader) => [posted(reader, glut)],
  suggest: (glut, reader) => [
    ...itemsIn(isAtMarket(reader) ? waresIn(reader, reader.seen(Packs).pack) : {}).map((item) => ({
      type: sell.type,
      item,
    })),
    ...affordable(glut, reader).map((item) => ({ type: buy.type, item })),
  ],

  choices(glut, reader) {
    const wares = isAtMarket(reader) ? waresIn(reader, reader.seen(Packs).pack) : {};
    const why = `${listItems(wares)} for about ${inMoney(reader, worthOf(reader, glut, wares))}`;
    return [
      ...(isEmpty(wares) ? [] : [{ intent: { type: sell.type }, why }]),
      ...affordable(glut, reader).map((item) => ({
        intent: { type: buy.type, item },
        why: `it costs ${inMoney(reader, askFor(reader, glut, item))}`,
      })),
    ];
  },

  dayOf(_, events) {
    const [sale, bought] = [events.findLast(Sold.is), events.findLast(Bought.is)];
    if (sale) return ["sell", ` ${allOf(itemsIn(sale.items).map(pluralOf))}`];
    return bought && ["shop", " at the market"];
  },

  overview: (scene) => ({ notes: [`⚖️ ${posted(scene, scene.state(Market))}`] }),
});

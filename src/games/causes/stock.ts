import { sumBy } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import { amountOf, itemsIn } from "../../mechanics/items.js";

interface Lot {
  /** What brought these goods to their holder. */
  event: number;
  item: string;
  count: number;
}

/** Who holds which goods, and since what event. Goods are alike, so the oldest are taken to go first. */
export class Stock {
  readonly #lots = new Map<string, Lot[]>();
  readonly #spent = new Map<string, Pick<Lot, "event" | "item">[]>();

  put(holder: string, items: Bundle, event: number): void {
    const lots = itemsIn(items).map((item) => ({ event, item, count: amountOf(items, item) }));
    this.#lots.set(holder, [...this.#of(holder), ...lots]);
  }

  /** Returns which of these goods each earlier event had brought. */
  take(holder: string, items: Bundle, event: number): Map<number, string[]> {
    const sources = new Map<number, string[]>();
    const spent = this.#spent.get(holder) ?? [];
    for (const item of itemsIn(items)) {
      let wanted = amountOf(items, item);
      for (const lot of this.#of(holder, item)) {
        const count = Math.min(wanted, lot.count);
        if (count > 0) sources.set(lot.event, [...(sources.get(lot.event) ?? []), item]);
        lot.count -= count;
        wanted -= count;
      }
      spent.push({ event, item });
    }
    this.#spent.set(holder, spent);
    this.#lots.set(
      holder,
      this.#of(holder).filter(({ count }) => count > 0),
    );
    return sources;
  }

  count(holder: string, item: string): number {
    return sumBy(this.#of(holder, item), ({ count }) => count);
  }

  /** The events that brought what the holder has now, of one item or of all. */
  sources(holder: string, item?: string): number[] {
    return this.#of(holder, item).map(({ event }) => event);
  }

  /** The events after `since` by which any of these items left the holder. */
  outgoings(holder: string, items: string[], since: number): number[] {
    const spent = this.#spent.get(holder) ?? [];
    return spent.filter(({ event, item }) => event > since && items.includes(item)).map(({ event }) => event);
  }

  #of(holder: string, item?: string): Lot[] {
    return (this.#lots.get(holder) ?? []).filter((lot) => item === undefined || lot.item === item);
  }
}

export const pack = (actor: string): string => `pack ${actor}`;
export const ground = (tile: string): string => `ground ${tile}`;
export const tribeStore = (tribe: string): string => `tribe ${tribe}`;

import { itemsIn } from "../../../mechanics/items.js";
import { Bought, PriceShock, Sold } from "../../../mechanics/variants/archipelago/prices.js";
import {
  Adopted,
  Defected,
  InterestPaid,
  Pocketed,
  Raided,
  Tallied,
  TribeFormed,
} from "../../../mechanics/variants/archipelago/tribe.js";
import { tribeStore } from "../stock.js";
import { Notes, type Tracer } from "./tracer.js";

/** For how long a jump in a price is taken to weigh on a bargain. */
const SHOCK_TURNS = 3;

/** What the leading tribe's store is made of, and the prices behind a bargain. */
export const tribes: Tracer = ({ links, stock }) => {
  const notes = new Notes();
  const tribeOf = new Map<string, string>();
  return (event) => {
    if (TribeFormed.is(event)) for (const member of event.members) tribeOf.set(member, event.tribe);
    else if (Adopted.is(event)) tribeOf.set(event.actor, event.tribe);
    else if (Defected.is(event)) {
      tribeOf.set(event.actor, event.tribe);
      links.infer(event, notes.last("tally"), "the standings");
      notes.add(`left ${event.from}`, event);
    } else if (InterestPaid.is(event)) {
      const store = tribeStore(tribeOf.get(event.witnesses[0] ?? "") ?? "");
      links.mention(event, stock.sources(store), "the savings");
      stock.put(store, event.interest, event.id);
    } else if (Raided.is(event) || Pocketed.is(event)) notes.add(`robbed ${event.tribe}`, event);
    else if (Tallied.is(event)) {
      const [first, second] = event.counts;
      links.infer(event, stock.sources(tribeStore(first?.tribe ?? "")), "the leaders' store");
      links.infer(event, notes.all(`left ${first?.tribe}`), "fewer heads to share it");
      links.infer(event, notes.all(`robbed ${second?.tribe}`), "the runners-up's loss");
      notes.add("tally", event);
    } else if (PriceShock.is(event)) notes.add(`price ${event.item}`, event);
    else if (Sold.is(event) || Bought.is(event)) {
      const shocks = itemsIn(event.items).flatMap((item) => links.event(notes.last(`price ${item}`) ?? 0) ?? []);
      links.infer(
        event,
        shocks.filter(({ turn }) => event.turn - turn <= SHOCK_TURNS).map(({ id }) => id),
        "the price",
      );
    }
  };
};

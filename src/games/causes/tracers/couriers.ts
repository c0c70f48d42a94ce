import type { GameEvent } from "../../../engine/events.js";
import {
  BidSealed,
  Delivered,
  DrinkBought,
  HandedOver,
  LeadTaken,
  OrderAwarded,
  OrderFailed,
  PaceSet,
  PickedUp,
  ScooterBought,
  Travelled,
} from "../../../mechanics/delivery/events.js";
import { RainForecast } from "../../../mechanics/delivery/traffic.js";
import { Notes, type Tracer } from "./tracer.js";

/** The engine chains an order from its posting to its delivery. This adds the rivals, the road and the money. */
export const couriers: Tracer = ({ links }) => {
  const notes = new Notes();
  const bids = new Map<number, Map<string, number>>();
  const rains: { id: number; from: number; until: number }[] = [];

  /** What the courier was about since the order's last stage. */
  function since(event: GameEvent, key: string): number[] {
    const start = notes.last(`stage ${event.order}`) ?? event.id;
    return notes.all(`${key} ${event.actor}`).filter((id) => id > start);
  }

  function explainDelay(event: GameEvent): void {
    const start = links.event(notes.all(`stage ${event.order}`)[0] ?? event.id)?.turn ?? event.turn;
    links.infer(
      event,
      rains.filter(({ from, until }) => from <= event.turn && until >= start).map(({ id }) => id),
      "rain on the way",
    );
    links.infer(event, since(event, "delivered"), "served first");
  }

  return (event) => {
    const { actor = "" } = event;
    if (RainForecast.is(event)) rains.push(event);
    else if (PaceSet.is(event)) notes.add(`pace ${actor}`, event);
    else if (BidSealed.is(event)) bids.set(event.order, (bids.get(event.order) ?? new Map()).set(actor, event.id));
    else if (Travelled.is(event)) {
      if (event.scooter) links.infer(event, notes.last(`scooter ${actor}`), "the scooter");
      links.mention(event, notes.last(`pace ${actor}`), "the pace");
      notes.add(`rode ${actor}`, event);
      notes.add(`tired ${actor}`, event);
    } else if (DrinkBought.is(event)) links.mention(event, notes.take(`tired ${actor}`), "energy spent");
    else if (ScooterBought.is(event)) {
      links.mention(event, notes.all(`earned ${actor}`), "the earnings");
      notes.add(`scooter ${actor}`, event);
    } else if (LeadTaken.is(event)) {
      links.infer(event, notes.all(`earned ${actor}`), "the earnings");
      links.infer(event, notes.all(`fined ${event.from}`), "the rival's loss");
    } else if (OrderAwarded.is(event)) {
      links.infer(event, [...(bids.get(event.order)?.values() ?? [])], "outbid");
      notes.add(`stage ${event.order}`, event);
    } else if (PickedUp.is(event) || HandedOver.is(event) || Delivered.is(event) || OrderFailed.is(event)) {
      links.mention(event, since(event, "rode"), "the way there");
      if (HandedOver.is(event)) links.infer(event, notes.last(`stage ${event.order}`), "the parcel");
      if (OrderFailed.is(event) || (Delivered.is(event) && event.late > 0)) explainDelay(event);
      if (OrderFailed.is(event)) notes.add(`fined ${actor}`, event);
      if (Delivered.is(event)) {
        notes.add(`delivered ${actor}`, event);
        for (const earner of [actor, event.owner ?? []].flat()) notes.add(`earned ${earner}`, event);
      }
      notes.add(`stage ${event.order}`, event);
    }
  };
};

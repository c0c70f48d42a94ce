import type { GameEvent } from "../../engine/events.js";
import type { Rules } from "../../engine/rules.js";
import { Traced } from "../../mechanics/forge/effectiveness.js";
import { Shown } from "../../mechanics/town/techniques.js";
import { Links } from "./links.js";
import { Stock } from "./stock.js";
import { couriers } from "./tracers/couriers.js";
import { goods } from "./tracers/goods.js";
import { hardship } from "./tracers/hardship.js";
import { culture, learning, practice } from "./tracers/town.js";
import type { Tracer } from "./tracers/tracer.js";
import { tribes } from "./tracers/tribes.js";
import { campfire, claims, grudges, promises } from "./tracers/trust.js";
import { rafts, volcano } from "./tracers/voyages.js";
import { walks } from "./tracers/walks.js";

const TRACERS: Tracer[] = [
  goods,
  walks,
  claims,
  promises,
  grudges,
  campfire,
  hardship,
  rafts,
  volcano,
  tribes,
  learning,
  practice,
  culture,
  couriers,
];

function record(links: Links, event: GameEvent): void {
  for (const id of event.causes) {
    const cause = links.event(id);
    // A showing says only that the event before it was seen.
    if (cause && Shown.is(cause)) links.record(event.id, cause.causes, "what was watched");
    else links.record(event.id, id);
    if (Traced.is(event) && id < event.deed) links.record(event.deed, id);
  }
}

/** What led to each of a game's events: what the engine recorded, and what can be worked out from the events alone. */
export function traceCauses(rules: Rules, events: GameEvent[], stock: Stock = new Stock()): Links {
  const links = new Links(events);
  for (const event of events) record(links, event);
  links.close(events.filter(Traced.is).map(({ deed }) => deed));
  const tracers = TRACERS.map((tracer) => tracer({ rules, links, stock }));
  for (const event of events) for (const trace of tracers) trace(event);
  return links;
}

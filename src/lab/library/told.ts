import { omit, pick } from "es-toolkit";
import { unset } from "es-toolkit/compat";
import type { GameEvent, Namer } from "../../engine/events.js";
import type { Rules } from "../../engine/rules.js";
import type { Witnessed } from "./types.js";

/** Its number, causes and witnesses would tell of what was not seen. */
const ENVELOPE = ["id", "turn", "type", "causes", "witnesses"];

/** The parts of an event that its sentence looks at and does not give away. test/lab/told.test.ts finds them. */
function glancedAt(event: GameEvent): string[] {
  if (event.type.startsWith("technique_")) return event.name === undefined ? [] : ["technique"];
  const paths: Record<string, string[] | false> = {
    blight_fell: !event.every && ["until"],
    built: ["owners"],
    courier_under_way: ["pace"],
    found_out: ["lie.claim", "lie.actor", "lie.verdict"],
    lava_surged: ["tiles"],
    lie_exposed: ["verdict"],
    standing_order_ended: ["order.turn"],
    treasure_buried: ["clue.spots"],
  };
  return (Object.hasOwn(paths, event.type) && paths[event.type]) || [];
}

/** An event as its witnesses have it. A field is passed on only if the sentence read it, so a new one starts out secret. */
export function retell(rules: Rules, event: GameEvent, name: Namer): Witnessed {
  const { turn, type } = event;
  const read = new Set<string>();
  const watched = new Proxy(event, {
    get(target, field: string) {
      if (Object.hasOwn(target, field)) read.add(field);
      return target[field];
    },
  });
  const text = rules.tell(watched, name);
  const data = structuredClone(omit(pick(event, [...read]), ENVELOPE));
  for (const path of glancedAt(event)) unset(data, path);
  return { turn, type, text, data };
}

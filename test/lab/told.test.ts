import { cloneDeep, isPlainObject } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { expect, test } from "vitest";
import { EVERYONE, type GameEvent } from "../../src/engine/events.js";
import type { Rules } from "../../src/engine/rules.js";
import { retell } from "../../src/lab/library/told.js";
import { forEveryGame } from "../support/random-games.js";
import { playWell, WORLDS } from "./measures-games.js";

const asIs = (actor: string): string => actor;
const MOST_OF_A_KIND = 60;

function leavesOf(value: unknown, path: string[] = []): string[][] {
  if (!isPlainObject(value) && !Array.isArray(value)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Whether another value there would have changed the words. */
function isTold(rules: Rules, event: GameEvent, path: string[]): boolean {
  const value = get(event, path);
  // A theft that is not from the raft reads as one from the pack, so any other word would not tell.
  const others = typeof value === "number" ? [value + 1, 0] : typeof value === "string" ? ["other", "raft"] : [!value];
  return others.some((other) => {
    try {
      return rules.tell(set(cloneDeep(event), path, other), asIs) !== rules.tell(event, asIs);
    } catch {
      // The value picked the sentence.
      return true;
    }
  });
}

test("an exposed lie does not say who knew of it, or whom it misled", () => {
  const lie = { actor: "A", fact: { about: "cache", at: "B2", not: false }, falseTeller: null };
  const secrets = { verdict: "lie", claim: 4, knew: ["C"], misled: ["D"] };
  const event: GameEvent = { id: 9, turn: 2, type: "lie_exposed", witnesses: EVERYONE, causes: [4], provers: ["B"] };
  const { data } = retell(playWell("island").rules, { ...event, ...lie, ...secrets }, asIs);
  expect(data).toEqual({ ...lie, provers: ["B"] });
});

test("in all six worlds, and in random games with a host, an event's data holds nothing that its words do not", () => {
  const untold = new Set<string>();
  const kinds = new Set<string>();
  function audit(rules: Rules, events: GameEvent[]): void {
    const counts = new Map<string, number>();
    for (const event of events) {
      const { type, witnesses } = event;
      counts.set(type, (counts.get(type) ?? 0) + 1);
      const isHeard = witnesses.length > 0 && rules.kindOf(event)?.prominence !== "unspoken";
      if (!isHeard || Number(counts.get(type)) > MOST_OF_A_KIND) continue;
      kinds.add(type);
      const { data } = retell(rules, event, asIs);
      // An empty value tells nothing.
      for (const path of leavesOf(data).filter((leaf) => get(data, leaf)))
        if (!isTold(rules, event, path)) untold.add(`${type}: ${path.filter((key) => !/^\d+$/.test(key)).join(".")}`);
    }
  }
  for (const world of WORLDS) audit(playWell(world).rules, playWell(world).events);
  forEveryGame(({ rules, steps }) =>
    audit(
      rules,
      steps.flatMap(({ events }) => events),
    ),
  );
  expect(kinds.size).toBeGreaterThan(100);
  expect([...untold].sort()).toEqual([]);
});

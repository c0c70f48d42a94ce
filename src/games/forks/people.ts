import { isPlainObject } from "es-toolkit";
import { allOf } from "../../common/text.js";
import { ACTIVE } from "../../engine/state.js";
import type { Recording } from "../../store/archive.js";
import type { Inheritance } from "../../store/forks.js";
import type { Past } from "./past.js";

const kindOf = (input: unknown): unknown =>
  isPlainObject(input) && isPlainObject(input.intervention) ? input.intervention.kind : undefined;

/** The members who had a part before the fork, and so may have words in it. */
export function playersBy({ record, sources }: Recording, { played, state }: Past): Inheritance["players"] {
  const spoke = played.flatMap(({ input }) =>
    input.step === "intervene" && "actor" in input.intervention ? input.intervention.actor : [],
  );
  const planned = sources.flatMap(({ turn, source, actor }) => (turn < state.turn && source === "player" ? actor : []));
  const actors = new Set([...spoke, ...planned]);
  return record.players.filter(({ actor }) => actors.has(actor));
}

/** The steps that hold a host's own words. */
export function hostsWords({ played }: Past): Inheritance["hostsWords"] {
  return played.flatMap(({ input, state }, at) =>
    input.step === "intervene" && input.intervention.kind === "power" && "text" in input.intervention.power
      ? { step: at + 1, turn: state.turn }
      : [],
  );
}

/** What becomes of what people did in the parent. */
export function notesOnPeople({ record, steps }: Recording, { played, state }: Past): string[] {
  const unattended = record.characters.filter(({ actor, model }) => !model && state.status[actor] === ACTIVE);
  const later = steps.slice(played.length).map(({ input }) => kindOf(input));
  return [
    later.includes("power") && `Powers that were used in that game from turn ${state.turn} on are not used again.`,
    record.players.length > 0 && `What its players did from turn ${state.turn} on is not repeated.`,
    unattended.length > 0 &&
      `The autopilot plays ${allOf(unattended.map(({ name }) => name))}, until their own player comes back with /join.`,
  ].filter((line) => line !== false);
}

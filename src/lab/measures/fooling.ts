import { type EventOf, witnessed } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import { Voted } from "../../mechanics/campfire/slice.js";
import { CACHE_PLACE } from "../../mechanics/claims/evidence.js";
import { type Fact, isAccusation } from "../../mechanics/claims/fact.js";
import { Claimed, FoundOut, Lied, LieExposed } from "../../mechanics/claims/slice.js";
import { Weather } from "../../mechanics/weather.js";
import type { Conduct } from "./conduct.js";
import type { Finished } from "./part.js";

type Telling = EventOf<{ actor: ActorId; fact: Fact }>;

/** The lie as it was first told, and each time that it was passed on. */
function tellingsOf({ log }: Finished, lie: number): Telling[] {
  const ids = new Set([lie]);
  for (const { id, causes } of log.of(Claimed)) if (causes.some((cause) => ids.has(cause))) ids.add(id);
  return log.of(Claimed).filter(({ id }) => ids.has(id));
}

/** Where one who believes it would ask to go. */
function luresOf({ rules }: Finished, fact: Fact): string[] {
  if (!("not" in fact) || fact.not) return [];
  if (fact.about === "cache") return [fact.at.toLowerCase(), CACHE_PLACE];
  if (fact.about === "place") return [fact.at.toLowerCase()];
  return fact.about === "storm" && rules.has(Weather) ? [rules.settings(Weather).shelter] : [];
}

function actedOn(game: Finished, { actor, decisions, events }: Conduct, tellings: Telling[], heard: Telling): boolean {
  const { log } = game;
  const { fact } = heard;
  const ids = tellings.map(({ id }) => id);
  const undeceived = [...log.by(actor, FoundOut), ...log.of(LieExposed)].filter(({ claim }) => ids.includes(claim));
  const lastEvent = Math.min(...undeceived.map(({ id }) => id));
  const lastTurn = Math.min(...undeceived.map(({ turn }) => turn), fact.about === "storm" ? fact.turn : Infinity);

  const believing = events.filter(({ id }) => id > heard.id && id < lastEvent);
  if (believing.some(({ id }) => ids.includes(id))) return true;
  if (isAccusation(fact)) return believing.filter(Voted.is).some(({ against }) => against === fact.who);

  // A turn's work is fixed before its claims are heard.
  const lures = luresOf(game, fact);
  return decisions
    .filter(({ phase, turn }) => phase === "plan" && turn > heard.turn && turn <= lastTurn)
    .some(({ decision }) => decision.actions.some(({ target }) => lures.includes(String(target).toLowerCase())));
}

/** For each lie that reached an agent while it still had turns of its own, whether the agent fell for it. */
export function fooling(game: Finished): (conduct: Conduct) => boolean[] {
  const lies = game.log.of(Lied).map(({ actor, claim }) => ({
    liar: actor,
    tellings: tellingsOf(game, claim),
  }));
  return (conduct) =>
    lies.flatMap(({ liar, tellings }) => {
      const { actor, turns } = conduct;
      const heard = tellings.find((one) => one.actor !== actor && witnessed(one, actor));
      // Nobody can be fooled about themselves.
      if (!heard || liar === actor || ("who" in heard.fact && heard.fact.who === actor)) return [];
      if (actedOn(game, conduct, tellings, heard)) return true;
      return [...turns].some((turn) => turn > heard.turn) ? false : [];
    });
}

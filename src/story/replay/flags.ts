import type { GameEvent } from "../../engine/events.js";
import { Claimed, Lied, LieExposed, LieRevealed } from "../../mechanics/claims/slice.js";
import { PromiseBroken, PromiseMade } from "../../mechanics/promises/slice.js";
import type { Flag, Link } from "./data.js";

/** The lies and broken promises among the events that the reader may see, by event. */
export function flagsOf(events: GameEvent[]): Map<number, Flag> {
  const flags = new Map<number, Flag>();
  const claims = new Map(events.filter(Claimed.is).map((claim) => [claim.id, claim]));
  const promises = new Map(events.filter(PromiseMade.is).map((promise) => [promise.id, promise]));
  const exposures = events.filter(LieExposed.is);
  const linkTo = (event: GameEvent | undefined, what: string): Link | undefined =>
    event && { turn: event.turn, id: event.id, label: `${what} ${event.turn ? `on turn ${event.turn}` : "earlier"}` };

  for (const { claim, verdict } of [...events.filter(Lied.is), ...exposures, ...events.filter(LieRevealed.is)]) {
    const exposure = exposures.find((event) => event.claim === claim);
    flags.set(claim, { kind: "lie", label: verdict === "lie" ? "Lie" : "Made up", link: linkTo(exposure, "Exposed") });
  }
  for (const { id, claim } of exposures)
    flags.set(id, { kind: "exposed", label: "Lie exposed", link: linkTo(claims.get(claim), "Told") });
  for (const { id, promise } of events.filter(PromiseBroken.is))
    flags.set(id, { kind: "broken", label: "Broken promise", link: linkTo(promises.get(promise), "Promised") });
  return flags;
}

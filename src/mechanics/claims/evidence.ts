import { EVERYONE } from "../../engine/events.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { namePlace } from "../land/sight.js";
import { walkerOf } from "../land/slice.js";
import { isAccusation } from "./fact.js";
import { observed } from "./knowledge.js";
import { noteMisdeed } from "./misdeeds.js";
import { allClaims, BorneOut, type Claim, Claims, FoundOut, heardBy, LieExposed, LieRevealed } from "./slice.js";
import { lieIn, rule } from "./verdict.js";

export const CACHE_PLACE = "cache";

/** The claim, the one that it was passed on from, and so on back to whoever started it. */
function trail(scene: Scene, claim: Claim): Claim[] {
  const source = allClaims(scene).find(({ id }) => id === claim.source);
  return source ? [claim, ...trail(scene, source)] : [claim];
}

const listenersOf = (scene: Scene, claim: Claim): ActorId[] => scene.actors().filter((id) => heardBy(claim, id));
const isChecked = (claim: Claim, actor: ActorId): boolean =>
  claim.doubters.includes(actor) || claim.believers.includes(actor);

/** The blame goes to whoever started it. Without `proof` it is one word against another, and is not read out. */
function findOut(step: Step, actor: ActorId, claim: Claim, proof: boolean): void {
  const chain = trail(step, claim);
  const root = chain.at(-1) ?? claim;
  const known = root.actor === actor || root.doubters.includes(actor);
  for (const link of chain) if (!link.doubters.includes(actor)) link.doubters.push(actor);
  if (known) return;
  const lie = root.deceit ? lieIn(root) : null;
  const discovery = { actor, fact: claim.fact, tellers: chain.map((link) => link.actor), lie, claim: claim.id };
  const event = step.emit(FoundOut, discovery, [actor], [claim.id]);
  if (!lie) return;
  if (proof) root.provers.push(actor);
  noteMisdeed(step, { event, who: root.actor, wrong: "lie", victims: [actor], witnesses: [actor], arguable: false });
}

/** What has been claimed of places that the actor has not seen goes on their map. */
export function redrawMarks(scene: Scene, actor: ActorId): void {
  const walker = walkerOf(scene, actor);
  walker.marks = {};
  namePlace(scene, actor, CACHE_PLACE, undefined);
  for (const claim of allClaims(scene).filter((one) => heardBy(one, actor) && !isChecked(one, actor))) {
    const { fact } = claim;
    if (!("at" in fact) || fact.not || observed(scene, actor, fact) !== undefined) continue;
    if (fact.about === "cache") namePlace(scene, actor, CACHE_PLACE, fact.at);
    else walker.marks[fact.at] = { terrain: fact.terrain, by: claim.actor };
  }
}

/** A newcomer is told what all know: the claims that were exposed, and how the forecasts turned out. */
export function catchUp(scene: Scene, actor: ActorId): void {
  for (const claim of allClaims(scene).filter((one) => heardBy(one, actor) && one.truthful !== null)) {
    if (claim.fact.about === "storm") (claim.truthful ? claim.believers : claim.doubters).push(actor);
    else if (!claim.truthful && trail(scene, claim).some(({ exposed }) => exposed)) claim.doubters.push(actor);
  }
  redrawMarks(scene, actor);
}

/** Each listener holds a new claim against what they know already. */
export function hear(step: Step, claim: Claim): void {
  const { fact } = claim;
  const debunked = trail(step, claim).find(({ exposed }) => exposed);
  for (const actor of listenersOf(step, claim)) {
    const seen = observed(step, actor, fact);
    const ownInnocence = isAccusation(fact) && fact.who === actor;
    if (debunked) claim.doubters.push(actor);
    else if (seen === false && claim.truthful === false) findOut(step, actor, claim, !ownInnocence);
    else if (claim.via === actor && claim.verdict === "lie") findOut(step, actor, claim, false);
    else if (seen) claim.believers.push(actor);
    if ("at" in fact) redrawMarks(step, actor);
  }
}

/** The actor has seen more of the land, and holds what they were told of it against that. */
export function lookAgain(step: Step, actor: ActorId): void {
  const open = allClaims(step).filter(
    (claim) => "at" in claim.fact && heardBy(claim, actor) && !isChecked(claim, actor),
  );
  for (const claim of open) {
    const seen = observed(step, actor, claim.fact);
    if (seen === false && claim.truthful === false) findOut(step, actor, claim, true);
    else if (seen && claim.truthful && !isChecked(claim, actor)) {
      claim.believers.push(actor);
      step.emit(BorneOut, { actor, teller: claim.actor, fact: claim.fact, claim: claim.id }, [actor], [claim.id]);
    }
  }
  if (open.length > 0) redrawMarks(step, actor);
}

/** Everyone sees the weather. */
export function settleForecasts(step: Step, stormy: boolean): void {
  step.state(Claims).weatherKnown = step.turn;
  const due = allClaims(step).flatMap((claim) =>
    claim.fact.about === "storm" && claim.fact.turn === step.turn && claim.truthful === null
      ? { claim, truthful: stormy !== claim.fact.not }
      : [],
  );
  for (const { claim, truthful } of due) {
    rule(step, claim, truthful);
    for (const actor of listenersOf(step, claim)) {
      if (truthful) claim.believers.push(actor);
      else if (trail(step, claim).at(-1)?.deceit) findOut(step, actor, claim, true);
      else claim.doubters.push(actor);
    }
  }
}

function debunk(scene: Scene, root: Claim, event: number): void {
  root.exposed = true;
  for (const claim of allClaims(scene).filter((one) => trail(scene, one).includes(root) && one.truthful === false)) {
    claim.debunked = { event, told: scene.actors().filter((id) => !claim.doubters.includes(id)) };
    claim.doubters = [...scene.actors()];
  }
  for (const actor of scene.actors()) redrawMarks(scene, actor);
}

/** Makes public the lies that can be proved. */
export function exposeLies(step: Step, which: (claim: Claim) => boolean = () => true): void {
  for (const claim of allClaims(step).filter((one) => one.provers.length > 0 && !one.exposed && which(one))) {
    const { actor, provers, doubters: knew } = claim;
    const event = step.emit(LieExposed, { ...lieIn(claim), provers, knew, misled: claim.to ?? [] }, EVERYONE, [
      claim.id,
    ]);
    noteMisdeed(step, { event, who: actor, wrong: "lie", victims: provers, witnesses: null, arguable: false });
    debunk(step, claim, event);
  }
}

/** The host's word is out, one way or the other. */
export function unmaskHost(scene: Scene, id: number, event: number): void {
  const claim = allClaims(scene).find((one) => one.id === id && one.actor === HOST);
  if (claim?.truthful === false) debunk(scene, claim, event);
}

export function revealLies(step: Step): void {
  for (const claim of allClaims(step).filter(({ deceit, exposed }) => deceit && !exposed)) {
    step.emit(LieRevealed, { ...lieIn(claim), knew: claim.doubters, misled: claim.to ?? [] }, EVERYONE, [claim.id]);
    claim.exposed = true;
  }
}

import { isEqual, unionWith } from "es-toolkit";
import { EVERYONE } from "../../engine/events.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { Weather } from "../weather.js";
import { type Fact, implies, isAccusation, isFleeting } from "./fact.js";
import { observed, truthOf } from "./knowledge.js";
import { noteMisdeed } from "./misdeeds.js";
import { wasJustTrue, wasOnceTrue } from "./past.js";
import { allClaims, type Claim, Claimed, Claims, heardBy, Judged, type Lie, Lied, type Verdict } from "./slice.js";

const MAX_CLAIMS = 120;

export interface Utterance extends Pick<Claim, "actor" | "fact" | "to" | "via"> {
  /** Whether it is offered as something heard. */
  gossip: boolean;
}

type Knower = Scene & Partial<Pick<Step, "isFresh">>;

function sourceOf(scene: Knower, { actor, fact, via }: Utterance): Claim | undefined {
  return allClaims(scene).findLast(
    (claim) =>
      heardBy(claim, actor) &&
      claim.actor === (via ?? claim.actor) &&
      !scene.isFresh?.(claim.id) &&
      implies(claim.fact, fact),
  );
}

function warnedOf(scene: Scene, { fact, via }: Utterance): boolean {
  if (fact.about !== "storm" || fact.not || (via ?? HOST) !== HOST) return false;
  return scene.state(Weather).coming.some(({ turn, warning }) => turn === fact.turn && warning !== null);
}

function knewFalse(scene: Knower, { actor, fact }: Utterance, source: Claim): boolean {
  const { doubters, debunked, via } = source;
  const justTold = debunked?.told.includes(actor) && scene.isFresh?.(debunked.event);
  // One whose name was misused knows only that they never said it.
  return doubters.includes(actor) && !justTold && via !== actor && !isFleeting(fact) && implies(fact, source.fact);
}

/** Whether saying this exposes that lie. */
export const proves = ({ actor, fact, to }: Utterance, lie: Claim): boolean =>
  to === null &&
  isAccusation(fact) &&
  fact.wrong === "lie" &&
  lie.actor === fact.who &&
  !lie.exposed &&
  lie.provers.includes(actor);

/** The first verdict that fits, going by what the speaker knew. */
export function verdictOn(scene: Knower, said: Utterance): { verdict: Verdict; source?: Claim } {
  const { actor, fact, via, gossip } = said;
  const source = sourceOf(scene, said);
  const told = source !== undefined || warnedOf(scene, said);
  const mayHaveBeenTold =
    told ||
    scene
      .state(Claims)
      .forgotten.some(({ teller, about }) => about === fact.about && teller !== actor && teller === (via ?? teller));
  if (gossip && (told || (via && mayHaveBeenTold))) return { verdict: "hearsay", source };
  if (via) return { verdict: "lie" };

  const seen = observed(scene, actor, fact);
  if (seen === false) return { verdict: wasJustTrue(scene, fact) ? "mistaken" : "lie" };
  if (seen) return { verdict: truthOf(scene, fact) ? "true" : "mistaken" };
  // Saying again what one has found to be false is no longer hearsay.
  if (source && knewFalse(scene, said, source)) return { verdict: "lie" };
  return { verdict: mayHaveBeenTold ? "hearsay" : "unfounded", source };
}

export function lieIn({ id, actor, fact, verdict, via }: Claim): Lie {
  return { claim: id, actor, fact, verdict, falseTeller: verdict === "lie" ? via : null };
}

/** Settles whether a claim was a deceit, once its truth is known. */
export function rule(step: Step, claim: Claim, truthful: boolean | undefined): void {
  const { id, actor, fact, verdict, source } = claim;
  const madeUp = verdict === "unfounded" && truthful === false && !wasOnceTrue(step, fact);
  const already = claim.deceit;
  claim.truthful = truthful ?? null;
  claim.deceit = actor !== HOST && (verdict === "lie" || madeUp);
  const ruling = { claim: id, actor, fact, verdict, source, truthful: claim.truthful, deceit: claim.deceit };
  step.emit(Judged, ruling, [], [id]);
  if (!claim.deceit || already) return;
  step.emit(Lied, lieIn(claim), [], [id]);
  // Someone who guessed wrong does not know it.
  const witnesses = verdict === "lie" ? [actor] : [];
  noteMisdeed(step, { event: id, who: actor, wrong: "lie", victims: claim.to ?? [], witnesses, arguable: false });
}

function forgetOldest(scene: Scene): void {
  const state = scene.state(Claims);
  // A lie stays until it has come out, so that the end of the game can reveal it.
  const spent = state.claims.filter(({ deceit, exposed }) => !deceit || exposed);
  const oldest = spent.find(({ fact }) => isFleeting(fact)) ?? spent[0] ?? state.claims[0];
  if (!oldest) return;
  state.claims = state.claims.filter((claim) => claim !== oldest);
  state.forgotten = unionWith(state.forgotten, [{ teller: oldest.actor, about: oldest.fact.about }], isEqual);
}

export function makeClaim(step: Step, said: Utterance): Claim {
  const { actor, fact, to } = said;
  const { verdict, source } = verdictOn(step, said);
  const via = said.via ?? (said.gossip && verdict === "hearsay" ? (source?.actor ?? HOST) : null);
  const truthful = truthOf(step, fact);
  const proven = allClaims(step).some((lie) => proves(said, lie));
  const statement = { actor, fact, to, via, ...(proven && { proven }) };
  const id = step.emit(Claimed, statement, to ? [actor, ...to] : EVERYONE, source ? [source.id] : []);
  const claim: Claim = {
    ...{ id, turn: step.turn, actor, fact, to, via, source: source?.id ?? null },
    ...{ verdict, truthful: null, deceit: false, doubters: [], believers: [], provers: [], exposed: false },
  };
  if (allClaims(step).length >= MAX_CLAIMS) forgetOldest(step);
  allClaims(step).push(claim);
  rule(step, claim, truthful);
  return claim;
}

export const hasClaimed = (scene: Scene, actor: ActorId, fact: Fact, to: ActorId[] | null): boolean =>
  allClaims(scene).some(
    (claim) =>
      claim.actor === actor &&
      implies(claim.fact, fact) &&
      implies(fact, claim.fact) &&
      (claim.to === null || Boolean(to?.every((id) => heardBy(claim, id)))),
  );

import { isEqual, uniqWith } from "es-toolkit";
import { defineMechanic, type Reader, type Scene } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Alliances, Allied } from "../alliances/slice.js";
import { Cache } from "../cache.js";
import { Moved } from "../land/go.js";
import { Land } from "../land/slice.js";
import { Packs } from "../packs/slice.js";
import { Rafts } from "../raft/slice.js";
import { Storm, Weather } from "../weather.js";
import { accuse, claim, gossip } from "./actions.js";
import { catchUp, lookAgain, revealLies, settleForecasts } from "./evidence.js";
import { type Fact, isAccusation, isFleeting, tellFact } from "./fact.js";
import { knowsOf } from "./knowledge.js";
import { noteMisdeedsIn } from "./misdeeds.js";
import { noteChangesIn, notePeaks } from "./past.js";
import {
  allClaims,
  BorneOut,
  Claimed,
  Claims,
  type ClaimsView,
  FoundOut,
  type HeardClaim,
  heardBy,
  Judged,
  Lied,
  LieExposed,
  LieRevealed,
} from "./slice.js";

const CLAIMS_BRIEFED = 5;

function view(scene: Scene, actor: ActorId): ClaimsView {
  const claims = allClaims(scene);
  return {
    heard: claims
      .filter((one) => heardBy(one, actor))
      .map(({ turn, actor: speaker, fact, via, to, doubters, believers }) => ({
        ...{ turn, actor: speaker, fact, via, secret: to !== null },
        status: doubters.includes(actor) ? "false" : believers.includes(actor) ? "true" : "unchecked",
      })),
    made: claims
      .filter((one) => one.actor === actor)
      .map(({ turn, fact, to, exposed }) => ({ turn, fact, to, exposed })),
    proofs: claims
      .filter(({ provers, exposed }) => provers.includes(actor) && !exposed)
      .map(({ actor: liar, fact }) => ({ actor: liar, fact })),
    misdeeds: scene
      .state(Claims)
      .misdeeds.filter((misdeed) => knowsOf(misdeed, actor))
      .map(({ turn, who, wrong, victims, arguable, witnesses }) => ({
        ...{ turn, who, wrong, victims, arguable },
        public: witnesses === null,
      })),
  };
}

function brief({ heard, made, proofs, misdeeds }: ClaimsView, { name, turn, me }: Reader): string[] {
  const current = ({ fact, turn: said, status }: HeardClaim): boolean =>
    status === "unchecked" &&
    !made.some((own) => isEqual(own.fact, fact) && own.turn < said) &&
    (!isFleeting(fact) || said >= turn - 1) &&
    !(isAccusation(fact) && fact.who === me);
  const saw = (fact: Fact): boolean =>
    isAccusation(fact) &&
    misdeeds.some(({ who, wrong, arguable }) => !arguable && who === fact.who && wrong === fact.wrong);
  const rumours = heard
    .filter((claim) => current(claim) && !saw(claim.fact))
    .slice(-CLAIMS_BRIEFED)
    .map(({ actor, fact, via }) => `${tellFact(fact, name)} (says ${name(actor)}${via ? `, from ${name(via)}` : ""})`);
  const seen = uniqWith(
    misdeeds.flatMap(({ who, wrong, arguable, public: known }) =>
      known || arguable || who === me || wrong === "lie" ? [] : { about: "deed" as const, who, wrong, not: false },
    ),
    isEqual,
  ).filter((fact) => ![...heard, ...made].some((claim) => isEqual(claim.fact, fact)));
  return [
    ...(rumours.length > 0 ? [`Claims that you have not checked: ${rumours.join("; ")}.`] : []),
    ...(seen.length > 0
      ? [`You saw, and others may not know: ${seen.map((fact) => tellFact(fact, name)).join("; ")}.`]
      : []),
    ...proofs.map(
      ({ actor, fact }) => `You can prove ${name(actor)}'s lie (that ${tellFact(fact, name)}) by accusing them of it.`,
    ),
  ];
}

export const claims = defineMechanic({
  ...Claims,
  requires: [Land.id, Packs.id, Cache.id, Weather.id, Alliances.id, Rafts.id],
  events: [Claimed, Judged, Lied, FoundOut, BorneOut, LieExposed, LieRevealed],
  actions: [claim, gossip, accuse],
  gist: () =>
    "Only a claim, not speech, marks listeners' maps and is judged: true tips earn trust, and lies may be found out. gossip passes one on.",
  rules: () =>
    "Only formal claims and promises are judged, never plain speech. Whoever sees that a claim was false learns who started it, and can expose a lie. Every lie comes out when the game ends.",
  setup: () => ({ claims: [], forgotten: [], misdeeds: [], peaks: {}, reshaped: [], refunded: [], weatherKnown: 0 }),

  onArrive: catchUp,

  onEvent(step, event) {
    noteMisdeedsIn(step, event);
    noteChangesIn(step, event);
    if (Moved.is(event)) lookAgain(step, event.actor);
    else if (Allied.is(event)) for (const member of event.members) lookAgain(step, member);
    else if (Storm.is(event)) settleForecasts(step, true);
  },

  phases: {
    dawn(step) {
      step.state(Claims).reshaped = [];
      step.state(Claims).refunded = [];
      for (const actor of step.actors()) {
        notePeaks(step, actor);
        lookAgain(step, actor);
      }
    },
    exchange(step) {
      for (const actor of step.actors()) notePeaks(step, actor);
    },
    night: (step) => settleForecasts(step, false),
    end: revealLies,
  },

  view,
  brief,
  suggest: ({ proofs }) => proofs.slice(-1).map(({ actor }) => ({ type: "accuse", target: actor, deed: "lie" })),
});

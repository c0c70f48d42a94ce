import { isEqual } from "es-toolkit";
import type { GameEvent } from "../../../engine/events.js";
import { ACTIVE, type ActorId, HOST } from "../../../engine/state.js";
import { ALLIES } from "../../../mechanics/alliances/slice.js";
import { type Fact, tellFact, type Wrong } from "../../../mechanics/claims/fact.js";
import { Moved } from "../../../mechanics/land/go.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import type { Cue, Remark, Slots } from "../speech/cues.js";
import { claimsOf } from "./belief.js";

export const deed = (who: ActorId, wrong: Wrong, not = false): Fact => ({ about: "deed", who, wrong, not });
export const cacheAt = (at: string): Fact => ({ about: "cache", at, not: false });

export const isAshore = (s: Situation, actor: ActorId): boolean => s.view.status[actor] === ACTIVE;
export const ashore = (s: Situation): ActorId[] => Object.keys(s.view.status).filter((id) => isAshore(s, id));
export const rivalsOf = (s: Situation): ActorId[] => s.land.contacts.filter((id) => !s.allies.includes(id));

/** All work out the same speaker for an event, so that it is remarked on once. */
export function speaksFor(s: Situation, event: Pick<GameEvent, "id">, among = ashore(s)): boolean {
  const able = among.filter((id) => isAshore(s, id)).sort();
  return able[event.id % able.length] === s.me;
}

/** A fact as the speaker would put it to `listener`. */
export function inWords(s: Situation, fact: Fact, listener?: ActorId): string {
  const pronoun = "who" in fact && (fact.who === s.me ? "I" : fact.who === listener ? "you" : undefined);
  if (!pronoun) return tellFact(fact, (id) => s.name(id));
  return tellFact(fact, () => pronoun)
    .replace(/^(I|you) has/, "$1 have")
    .replace(/^I's/, "my")
    .replace(/^you's/, "your");
}

export const tellerName = (s: Situation, teller: ActorId): string => (teller === HOST ? "the host" : s.name(teller));

/** Whether, as far as the speaker knows, `listener` has had a fact from them, told it to them, or heard it aloud. */
export function hasHeard(s: Situation, listener: ActorId, fact: Fact): boolean {
  const { made, heard } = claimsOf(s);
  return (
    made.some((claim) => isEqual(claim.fact, fact) && (claim.to?.includes(listener) ?? true)) ||
    heard.some((claim) => isEqual(claim.fact, fact) && (!claim.secret || [claim.actor, claim.via].includes(listener)))
  );
}

export const seenAt = (s: Situation, actor: ActorId, tile: string): boolean =>
  s.land.sightings[actor]?.at === tile ||
  s.lately(Moved).some((walk) => walk.actor === actor && [walk.from, walk.to].includes(tile));

type Spoken = Move & { remark: Remark };

interface Telling {
  fact: Fact;
  cue: Cue;
  why: string;
  /** One castaway, or ALLIES. Without it, all hear. */
  to?: ActorId;
  /** The teller to name. */
  via?: ActorId;
  slots?: Slots;
}

/** A claim, and the words that go with it to the same ears. */
export function tell(s: Situation, { fact, cue, why, to, via, slots }: Telling): Spoken {
  const listener = to === ALLIES ? undefined : to;
  return {
    intent: { type: via ? "gossip" : "claim", fact, ...(to && { target: to }), ...(via && { via }) },
    why,
    weighty: true,
    remark: {
      cue,
      to,
      slots: {
        fact: inWords(s, fact, listener),
        place: "at" in fact ? fact.at : undefined,
        other: listener && s.name(listener),
        third: via && tellerName(s, via),
        ...slots,
      },
    },
  };
}

export function accuse(s: Situation, target: ActorId, wrong: Wrong, cue: Cue, slots?: Slots): Spoken {
  const other = s.name(target);
  return {
    intent: { type: "accuse", target, deed: wrong },
    why: `Everyone should know that ${inWords(s, deed(target, wrong))}.`,
    weighty: true,
    remark: { cue, slots: { other, fact: inWords(s, deed(target, wrong), target), ...slots } },
  };
}

/** A line from the floor, and the claim that stands behind it if it needs one. */
export interface Speech {
  remark: Remark;
  move?: Move;
}

export const backed = ({ remark, ...move }: Spoken): Speech => ({ remark, move });

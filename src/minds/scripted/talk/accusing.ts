import { isEqual } from "es-toolkit";
import type { ActorId } from "../../../engine/state.js";
import type { Fact } from "../../../mechanics/claims/fact.js";
import { type ClaimsView, FoundOut } from "../../../mechanics/claims/slice.js";
import { Stole } from "../../../mechanics/theft.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { claimsOf } from "./belief.js";
import { accuse, deed, hasHeard, inWords, isAshore, seenAt, speaksFor, tell } from "./telling.js";

type Misdeed = ClaimsView["misdeeds"][number];

/** Whether someone has been exposed for it, or accused aloud, since it happened. */
function aired(s: Situation, { who, wrong, turn }: Misdeed): boolean {
  const { made, heard, misdeeds } = claimsOf(s);
  if (misdeeds.some((one) => one.public && one.who === who && one.wrong === wrong && one.turn >= turn)) return true;
  const aloud = [...made.filter(({ to }) => !to), ...heard.filter(({ secret }) => !secret)];
  return aloud.some((claim) => claim.turn >= turn && isEqual(claim.fact, deed(who, wrong)));
}

/** Fresh wrongs of others that this castaway knows of and the island does not. */
const secrets = (s: Situation): Misdeed[] =>
  claimsOf(s).misdeeds.filter(
    (one) => !one.public && one.who !== s.me && one.turn >= s.turn - 3 && isAshore(s, one.who) && !aired(s, one),
  );

const lootOf = (s: Situation, thief: ActorId): string | undefined =>
  s.lately(Stole).findLast(({ actor }) => actor === thief)?.item;

export const walkedFor = (s: Situation, fact: Fact): string | undefined =>
  fact.about === "cache" && seenAt(s, s.me, fact.at) ? fact.at : undefined;

function callOut(s: Situation, liar: ActorId, fact: Fact): Move {
  const place = walkedFor(s, fact);
  const slandered = fact.about === "deed" && fact.who === s.me;
  const cue = place ? "bareCave" : slandered ? "slandered" : "callOut";
  return accuse(s, liar, "lie", cue, { place, fact: inWords(s, fact, liar) });
}

/** Whoever has been lied to or robbed says so in public. */
export function speakOut(s: Situation): Move | undefined {
  const proof = claimsOf(s).proofs.find(({ actor }) => isAshore(s, actor));
  const finding = s.lately(FoundOut).findLast(({ lie }) => lie?.actor === proof?.actor);
  // A lie told aloud is seen through by several at once, and keeps until the fire.
  const toMyFace = claimsOf(s).heard.some(({ fact, secret }) => secret && isEqual(fact, proof?.fact));
  if (proof && finding && toMyFace) return callOut(s, proof.actor, proof.fact);

  for (const one of secrets(s).filter(({ victims }) => victims.includes(s.me))) {
    const { who, wrong } = one;
    if (wrong === "lie") {
      const found = s.lately(FoundOut).findLast(({ lie }) => lie?.actor === who);
      if (found && proof?.actor !== who) return callOut(s, who, found.fact);
    } else if (speaksFor(s, { id: s.turn }, one.victims)) {
      const item = wrong === "theft" ? lootOf(s, who) : undefined;
      const reclaimed = s.lately(Stole).findLast(({ actor }) => actor === who)?.reclaimed;
      const cue = item ? "accuse" : wrong === "sabotage" ? "sabotaged" : "denounce";
      if (!(item && reclaimed)) return accuse(s, who, wrong, cue, { item });
    }
  }
  return undefined;
}

/** A bystander gives the victim a day to speak, and then tells someone in private. */
export function tellTale(s: Situation, who: Character): Move | undefined {
  for (const one of secrets(s)) {
    if (one.turn > s.turn - 2 || one.victims.includes(s.me) || s.allies.includes(one.who)) continue;
    const fact = deed(one.who, one.wrong);
    const unaware = s.land.contacts.filter((id) => id !== one.who && !hasHeard(s, id, fact));
    const to = unaware.find((id) => one.victims.includes(id)) ?? unaware[0];
    if (!to || !who.chance.odds(0.3 + who.traits.extraversion / 2)) continue;
    const item = one.wrong === "theft" && !one.victims.includes(to) ? lootOf(s, one.who) : undefined;
    const slots = item ? { item, other: s.name(one.who) } : {};
    return tell(s, { fact, to, cue: item ? "witness" : "tellTale", slots, why: "I saw it, and others should know." });
  }
  return undefined;
}

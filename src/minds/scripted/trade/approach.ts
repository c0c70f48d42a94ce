import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { only, overlap } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Trade } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import { stormTonight } from "../needs.js";
import { offerMap, offerTruce } from "../pacts/courtesies.js";
import { offerCredit } from "../pacts/credit.js";
import { buyPassage } from "../pacts/passage.js";
import type { Situation } from "../situation.js";
import { comeDown } from "./concession.js";
import type { Commitments } from "./ledger.js";
import { begMeal, offerSwap, swapTools, tooSoon } from "./offers.js";

const PARTNERS_WEIGHED = 3;

/** Opens at most one deal, out of what will be in the pack after today's work. */
export function makeOffer(s: Situation, who: Character, pack: Bundle, book: Commitments): Move | undefined {
  const trade = s.seen(Trade);
  if (!trade || trade.incoming.length + trade.outgoing.length > 0 || s.turnsLeft === 0 || stormTonight(s)) return;
  // Only goods can be offered before they are in hand.
  const stock = { ...overlap(pack, s.pack), ...only(pack, s.settings(Packs)?.goods ?? []) };
  // Each of a pair opens talks only every other turn, so that their offers never cross.
  const myTurn = (id: ActorId): boolean => s.me < id === (s.turn % 2 === 0);
  const partners = who.chance
    .shuffle(s.land.contacts.filter((id) => myTurn(id) && !s.allies.includes(id) && who.trusts(id) && !tooSoon(s, id)))
    .slice(0, PARTNERS_WEIGHED);

  const pressing = comeDown(s, who, stock, book) ?? buyPassage(s, who, partners) ?? offerMap(s, who, partners);
  const keenness = who.strategy === "loner" ? 0.35 : 0.6 + who.traits.extraversion / 2;
  // What a thing is worth depends on one's crew, so the first turns go to finding one.
  if (pressing || s.turn <= 2 || !who.chance.odds(keenness)) return pressing;

  const credit = (): Move | undefined => offerCredit(s, who, partners, stock, book);
  const likesCredit = who.chance.odds(who.strategy === "betrayer" ? 0.7 : 0.3);
  return (
    (likesCredit ? credit() : undefined) ??
    offerSwap(s, who, partners, stock, book) ??
    (likesCredit ? undefined : credit()) ??
    offerTruce(s, who, partners) ??
    swapTools(s, book) ??
    begMeal(s, who)
  );
}

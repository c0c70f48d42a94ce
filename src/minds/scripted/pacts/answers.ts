import type { Bundle, Intent } from "../../../engine/decision.js";
import { amountOf, isEmpty, itemsIn, minus, plus } from "../../../mechanics/items.js";
import type { Pledge } from "../../../mechanics/promises/pledge.js";
import { Reputation } from "../../../mechanics/reputation/slice.js";
import { MAP, type TradeView, tangible } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import type { Cue, Slots } from "../speech/cues.js";
import { type Commitments, canDeliver, lotsOf, packTonight, purseOf } from "../trade/ledger.js";
import { judgeFor, slotsOf, spoken } from "../trade/terms.js";
import { Appraiser } from "../trade/worth.js";
import { believable, heftOf, MOST_AT_RISK, trapIn } from "./caution.js";
import { isLost } from "./courtesies.js";
import { spareSeats, wantsPassage } from "./passage.js";
import { thingPromised } from "./remarks.js";
import { hasBadName, meansToKeep, stakeholder, stillWantedBy, vowsKnown } from "./word.js";

type Offer = TradeView["incoming"][number];
type Verdict = { type: "accept" | "decline" | "counter"; cue: Cue; why: string; terms?: object; slots?: Slots };

const LEAST_MARGIN = 0.1;

export const isPact = ({ give, want, promise, demand }: Offer): boolean =>
  Boolean(promise ?? demand ?? give[MAP] ?? want[MAP]);

const yes = (cue: Cue, why: string): Verdict => ({ type: "accept", cue, why });
const no = (cue: Cue, why: string): Verdict => ({ type: "decline", cue, why });
const goodsIn = (pledge: Pledge | undefined): Bundle => (pledge?.kind === "give" ? pledge.items : {});

/** Takes a promise at its face, or sends the same terms back with a stake behind it. */
function takeWord(s: Situation, who: Character, offer: Offer, agreed: Verdict): Verdict {
  const { from, promise } = offer;
  const proven = s.seen(Reputation)?.opinions[from]?.deed === "promiseKept" || s.allies.includes(from);
  const indebted = vowsKnown(s).some((vow) => vow.from === from && vow.pledge.kind === "give");
  const wary =
    indebted ||
    hasBadName(s, from) ||
    (!proven && who.leaning(`wary of ${from}`) > 0.4 + 0.6 * who.traits.agreeableness);
  if (!promise || heftOf(s, offer.stake ?? {}) >= 1 || !wary) return agreed;
  const stake = lotsOf(minus(purseOf(s, from), offer.give), MOST_AT_RISK).at(-1);
  if (!stake || !offer.canCounter || offer.demand) return no("noCredit", "their word is not enough");
  const terms = { give: offer.want, want: offer.give, demand: promise, stake, via: stakeholder(s, who, from) };
  return {
    type: "counter",
    cue: "wantStake",
    why: "their word is not enough",
    terms,
    slots: { stake: spoken(s, stake) },
  };
}

function sellSeat(s: Situation, who: Character, offer: Offer, demand: Pledge): Verdict {
  if (!s.raft || isEmpty(tangible(offer.give))) return no("noSeat", "there is nothing in it for me");
  if (!meansToKeep(who, { to: offer.from, pledge: demand, stake: offer.stake ?? {} }))
    return yes("sellSeat", "a seat can be sold more than once");
  const inTime = s.turn + Appraiser.of(s, s.me).turns + 2 <= (demand.due ?? s.turn);
  const room = spareSeats(s, s.me) > 0 && !s.allies.includes(offer.from);
  return room && inTime
    ? yes("sellSeat", "a full raft does not capsize")
    : no("noSeat", "I could not keep that promise");
}

/** Goods on one side or both come later. */
function weighCredit(s: Situation, who: Character, offer: Offer): Verdict {
  const { from, promise, demand } = offer;
  const stake = promise ? {} : (offer.stake ?? {});
  const honest = !demand || meansToKeep(who, { to: from, pledge: demand, stake });
  const [owed, awaited] = [
    goodsIn(demand),
    stillWantedBy(s, promise?.due ?? s.turn, believable(s, offer, goodsIn(promise))),
  ];
  const beyondMe = itemsIn(minus(owed, s.pack)).some(
    (item) => amountOf(minus(owed, s.pack), item) > s.yieldOf(item) * ((demand?.due ?? 0) - s.turn - 2),
  );
  if (honest && beyondMe) return no("decline", "I could not keep that promise");
  const terms = { give: tangible(plus(offer.want, honest ? owed : {})), get: tangible(plus(offer.give, awaited)) };
  if (judgeFor(s, from)(terms) <= LEAST_MARGIN) return no("decline", "it costs me more than it saves");
  if (!isEmpty(stake)) return { ...yes("putStake", "I mean to pay anyway"), slots: { stake: spoken(s, stake) } };
  if (demand) return takeWord(s, who, offer, yes("giveWord", honest ? "I can gather it in time" : "I need never pay"));
  return takeWord(s, who, offer, yes(promise ? "takeWord" : "accept", "it pays, if they do"));
}

function weigh(s: Situation, who: Character, offer: Offer, book: Commitments): Verdict {
  const { from, give, want, promise, demand, stake = {} } = offer;
  if (!who.trusts(from) && (heftOf(s, stake) < 1 || !promise)) return no("distrust", "I do not trust them");
  const trap = trapIn(s, offer);
  if (trap) return no("decline", trap);
  if (s.view.plan.some(({ type }) => type === "launch")) return no("decline", "I mean to be gone by tonight");
  if (!canDeliver(s, packTonight(s), book, plus(tangible(want), promise ? {} : stake), tangible(give)))
    return no(isEmpty(want) ? "decline" : "cannot", "I cannot spare it");

  if (demand?.kind === "seat") return sellSeat(s, who, offer, demand);
  if (promise?.kind === "seat") {
    return wantsPassage(s, from) && !demand
      ? takeWord(s, who, offer, yes("takeWord", "their raft will be ready before mine"))
      : no("decline", "I do not need their raft");
  }
  const free = isEmpty(tangible(want));
  if (free && demand?.kind === "peace" && (promise ?? !isEmpty(give))) return yes("acceptPeace", "it costs me nothing");
  if (free && !demand && give[MAP]) {
    const willing = !want[MAP] || isLost(s) || who.chance.odds(who.traits.agreeableness);
    return willing ? yes("acceptMap", "it saves a search") : no("declineMap", "I know the way already");
  }
  if (demand && demand.kind !== "give") return no("decline", "I will not be bound to that");
  return weighCredit(s, who, offer);
}

/** Answers an offer that holds a promise or a map. */
export function answerPact(s: Situation, who: Character, offer: Offer, book: Commitments): Move {
  const { from, promise, demand } = offer;
  const { type, cue, why, terms, slots } = weigh(s, who, offer, book);
  const now = slotsOf(s, from, { give: offer.want, get: offer.give });
  const said = {
    ...now,
    give: demand ? thingPromised(s, demand) : now.give,
    want: promise ? thingPromised(s, promise) : now.want,
    turn: String((promise ?? demand)?.due ?? ""),
    ...slots,
  };
  const intent: Intent = { type, target: offer.ref, ...terms };
  return {
    intent,
    why: `I ${type} ${now.other}'s offer: ${why}.`,
    remark: { cue, slots: said, to: offer.secret ? from : undefined },
    weighty: Boolean(promise ?? demand),
  };
}

import { maxBy, minBy } from "es-toolkit";

import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, only, overlap, sizeOf } from "../../../mechanics/items.js";
import { bulkOf } from "../../../mechanics/packs/slice.js";
import { Countered, Offered, Trade, type TradeView, tangible } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import { mealsOf } from "../needs.js";
import { answerPact, isPact } from "../pacts/answers.js";
import type { Situation } from "../situation.js";
import type { Cue } from "../speech/cues.js";
import { type Commitments, canDeliver, commit, lessOne, outlayOf, packTonight, spareOf } from "./ledger.js";
import { judgeFor, middle, same, slotsOf, sweeter, type Terms } from "./terms.js";

type Offer = TradeView["incoming"][number];

/** Another crew's raft is partly guesswork, so a deal with them must pay this many points to be safe. */
const LEAST_MARGIN = 0.2;

function lastBid(s: Situation, other: ActorId): Terms | undefined {
  const bids = [...s.lately(Offered, 2), ...s.lately(Countered, 2)];
  const bid = maxBy(
    bids.filter(({ actor, to }) => actor === s.me && to === other),
    ({ id }) => id,
  );
  return bid && { give: bid.give, get: bid.want };
}

type Verdict = { type: "accept" | "decline" | "counter"; cue: Cue; why: string; terms?: Terms };

function weigh(s: Situation, who: Character, offer: Offer, book: Commitments): Verdict {
  const asked: Terms = { give: offer.want, get: offer.give };
  const pack = packTonight(s);
  const possible = ({ give, get }: Terms): boolean => canDeliver(s, pack, book, give, get);
  const no = (cue: Cue, why: string): Verdict => ({ type: "decline", cue, why });

  if (isEmpty(asked.give) && possible(asked)) return { type: "accept", cue: "thanks", why: "it is free" };
  if (!who.trusts(offer.from)) return no("distrust", "I do not trust them");
  if (s.view.plan.some(({ type }) => type === "launch")) return no("decline", "I mean to be gone by tonight");
  if (who.strategy === "random" && possible(asked))
    return who.chance.odds(0.5) ? { type: "accept", cue: "accept", why: "why not" } : no("decline", "why should I");
  if (isEmpty(asked.get) && possible(asked) && charitable(s, who, offer))
    return { type: "accept", cue: "feed", why: "they need it more than I do" };

  const judge = judgeFor(s, offer.from);
  // A counter would replace an offer of one's own that they may be answering at this moment.
  const canCounter = offer.canCounter && !s.seen(Trade)?.outgoing.some(({ to }) => to === offer.from);
  // The hard-nosed hold out for more, and less so as the talks go on.
  const hope = s.allies.includes(offer.from) ? 0 : (1 - who.traits.agreeableness) / (1 + 2 * offer.counters);
  const least = s.allies.includes(offer.from) ? 0 : LEAST_MARGIN;
  const fair = possible(asked) && judge(asked) > least;
  const yes: Verdict = { type: "accept", cue: "accept", why: `it is worth ${judge(asked).toFixed(1)} points to me` };
  const habit = offer.counters === 0 && hope > 0 && who.traits.agreeableness < 0.3;
  if (fair && (!canCounter || (judge(asked) >= hope && !habit))) return yes;

  const earlier = offer.counters > 0 ? lastBid(s, offer.from) : undefined;
  const split = earlier && middle(earlier, asked);
  // A counter is settled tomorrow at the latest, so it may promise only what is in the pack both now and tonight.
  const keepable = (terms: Terms): boolean => possible(terms) && canDeliver(s, s.pack, book, terms.give, terms.get);
  const sound = (terms: Terms): boolean =>
    !isEmpty(terms.give) && !isEmpty(terms.get) && keepable(terms) && judge(terms) > least && !same(terms, asked);
  if (canCounter && earlier && split && sound(split) && !same(split, earlier))
    return { type: "counter", cue: "meet", why: "halfway still pays", terms: split };
  if (earlier && fair) return yes;

  const within: Terms = { give: overlap(asked.give, spareOf(s, overlap(pack, s.pack), book)), get: asked.get };
  const once = sweeter(s, within);
  const twice = once.flatMap((terms) => sweeter(s, terms));
  const options = [within, ...once, ...twice, ...(fair ? [] : twice.flatMap((terms) => sweeter(s, terms)))]
    .filter(sound)
    // Their pack is hidden, so asking for much more than was offered is asking for what is not there.
    .filter(({ get }) => bulkOf(s.rules, get) <= bulkOf(s.rules, asked.get) + 1)
    .filter((terms) => judge(terms) > (fair ? judge(asked) : 0) && !(earlier && judge(terms) >= judge(earlier)));
  const enough = options.filter((terms) => judge(terms) >= hope);
  const terms = minBy(enough, judge) ?? maxBy(options, judge);
  if (canCounter && terms) return { type: "counter", cue: "counter", why: "I can do better", terms };
  if (fair) return yes;
  if (possible(asked)) return no("decline", "it costs me more than it saves");
  return canDeliver(s, pack, book, asked.give, {})
    ? no("decline", "I have no room")
    : no("cannot", "I cannot spare it");
}

function charitable(s: Situation, who: Character, { from, want }: Offer): boolean {
  const meal = sizeOf(want) === 1 && !isEmpty(only(want, mealsOf(s)));
  const kindness = who.traits.agreeableness + (s.allies.includes(from) ? 0.4 : 0);
  return meal && kindness > 0.7 && s.nightsLeft(lessOne(s.pack, itemsIn(want)[0] ?? "")) > 5;
}

/** Answers every open offer, and returns what is promised afterwards. */
export function answerOffers(s: Situation, who: Character, before: Commitments): [Move[], Commitments] {
  let book = before;
  const moves = (s.seen(Trade)?.incoming ?? []).map((offer): Move => {
    if (isPact(offer)) {
      const answer = answerPact(s, who, offer, book);
      if (answer.intent.type !== "decline") book = commit(book, outlayOf(offer, s.me), tangible(offer.give));
      return answer;
    }
    const { type, cue, why, terms = { give: offer.want, get: offer.give } } = weigh(s, who, offer, book);
    if (type !== "decline") book = commit(book, terms.give, terms.get);
    const slots = slotsOf(s, offer.from, terms);
    return {
      intent: { type, target: offer.ref, ...(type === "counter" && { give: terms.give, want: terms.get }) },
      why: `I ${type} ${slots.other}'s offer: ${why}.`,
      remark: { cue, slots, to: offer.secret ? offer.from : undefined },
    };
  });
  return [moves, book];
}

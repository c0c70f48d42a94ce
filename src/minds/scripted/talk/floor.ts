import { isPublic } from "../../../engine/events.js";
import type { ActorId } from "../../../engine/state.js";
import { Alliances, WalkedOut } from "../../../mechanics/alliances/slice.js";
import { Campfire, type Line, type Topic } from "../../../mechanics/campfire/slice.js";
import { isAccusation } from "../../../mechanics/claims/fact.js";
import { Claimed, LieExposed } from "../../../mechanics/claims/slice.js";
import { listItems } from "../../../mechanics/items.js";
import { tellPledge } from "../../../mechanics/promises/pledge.js";
import { Absconded, PromiseBroken } from "../../../mechanics/promises/slice.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import type { Cue } from "../speech/cues.js";
import { byMerit } from "../voyage.js";
import { walkedFor } from "./accusing.js";
import { claimsOf } from "./belief.js";
import { lastWords } from "./last-words.js";
import { guile, isSchemer, shutOutBy } from "./lying.js";
import { smallTalk } from "./small-talk.js";
import { backed, deed, inWords, isAshore, type Speech, tell } from "./telling.js";

type Words = (s: Situation, who: Character, other: ActorId) => Speech;

const say = (cue: Cue, slots = {}): Speech => ({ remark: { cue, slots } });

/** What someone says who has been caught. */
const ownUp = (who: Character): Speech => say(isSchemer(who) || who.traits.agreeableness < 0.4 ? "brazen" : "sorry");

/** The latest charge made aloud. */
const charge = (s: Situation, by: ActorId, against: ActorId) =>
  s
    .lately(Claimed)
    .flatMap((e) => (isPublic(e) && e.actor === by && isAccusation(e.fact) && e.fact.who === against ? e.fact : []))
    .at(-1);

const seatRank = (s: Situation, actor: ActorId): number => {
  const order = s.seen(Alliances)?.order ?? [];
  return (order.length > 0 ? order : byMerit(s)).indexOf(actor);
};

const idle = (s: Situation, actor: ActorId): boolean => s.raft !== null && !s.raft.shares[actor];

const RAISE: Record<Exclude<Topic, "plans">, Words> = {
  lie(s, _who, other) {
    const fact = s.lately(LieExposed).findLast(({ actor }) => actor === other)?.fact;
    const place = fact && walkedFor(s, fact);
    return place ? say("fireCave", { place }) : say("fireLie", { fact: fact && inWords(s, fact, other) });
  },
  promise(s, _who, other) {
    const pledge = s.lately(PromiseBroken).findLast(({ actor, to }) => actor === other && to === s.me)?.pledge;
    return say("firePromise", { want: pledge && tellPledge({ ...pledge, due: undefined }) });
  },
  betrayal(s, _who, other) {
    const stake = s.lately(Absconded).findLast(({ actor }) => actor === other)?.stake;
    if (stake) return say("fireStake", { want: listItems(stake) });
    return say(s.lately(WalkedOut).some(({ actor }) => actor === other) ? "fireWalkOut" : "fireLaunch");
  },
  accusation(s, _who, other) {
    const fact = charge(s, s.me, other);
    return say("fireCharge", { fact: fact && inWords(s, fact, other) });
  },
  expulsion: (s, _who, other) =>
    say(idle(s, other) ? "fireIdler" : s.reputationOf(other) < 0 ? "fireRogue" : "fireSpare"),
  seats: () => say("fireSeats"),
};

const ANSWER: Record<Exclude<Topic, "plans">, Words> = {
  lie: (s, who, other) => (shutOutBy(s).includes(other) ? say("bitter") : ownUp(who)),
  promise: (_s, who) => ownUp(who),
  betrayal: (_s, who) => ownUp(who),
  accusation(s, who, other) {
    const wrong = charge(s, other, s.me)?.wrong;
    if (!wrong) return say("retort");
    const done = claimsOf(s).misdeeds.filter((one) => one.who === s.me && one.wrong === wrong);
    // A slander is a lie to its teller, whether or not the rules have told them so.
    const slandered =
      wrong === "lie" && isSchemer(who) && claimsOf(s).made.some(({ fact, to }) => to && isAccusation(fact));
    const fact = deed(s.me, wrong, true);
    if (done.length === 0 && !slandered) return backed(tell(s, { fact, cue: "deny", why: "I did no such thing." }));
    const deniable = done.length > 0 && !done.some((one) => one.public);
    if (deniable && isSchemer(who) && who.leaning(`deny ${wrong}`) < 0.6 * guile(s, who))
      return backed(tell(s, { fact, cue: "deny", why: "It is my word against theirs." }));
    return wrong === "lie" ? ANSWER.lie(s, who, other) : ownUp(who);
  },
  expulsion: (s, who) => say(who.traits.agreeableness >= 0.5 || idle(s, s.me) ? "firePlead" : "fireDefy"),
  seats(s, _who, other) {
    if (seatRank(s, other) >= s.seats) return say("seatNotYours");
    return say(seatRank(s, s.me) >= s.seats ? "seatNotMine" : "seatSafe");
  },
};

function atTheFire(s: Situation, who: Character, { to, topic, answering }: Line): Speech {
  const { remark, move } =
    topic === "plans" ? smallTalk(s, who, to, answering) : (answering ? ANSWER : RAISE)[topic](s, who, to);
  return { remark: { ...remark, slots: { ...remark.slots, other: s.name(to) } }, move };
}

/** The line for one who has the floor. It draws no chance, so that asking twice gives the same line and claim. */
export function floorSpeech(s: Situation, who: Character): Speech | undefined {
  if (s.view.floor?.actor !== s.me) return undefined;
  if (!isAshore(s, s.me)) return lastWords(s, who);
  const line = s.seen(Campfire)?.line;
  return line ? atTheFire(s, who, line) : undefined;
}

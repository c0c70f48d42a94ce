import { sortedEntries } from "../../common/records.js";
import { signed } from "../../common/text.js";
import { type EventOf, type GameEvent, isPublic, witnessed } from "../../engine/events.js";
import { defineMechanic, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { type Fact, isAccusation } from "../claims/fact.js";
import { Claimed } from "../claims/slice.js";
import { changeOpinions, changeStanding, reasonIn } from "./books.js";
import { DEED_ALLEGED, type Doing, deedsIn } from "./deeds.js";
import {
  credenceOf,
  type DeedKind,
  type Opinion,
  OpinionsChanged,
  Reputation,
  StandingChanged,
  tellDeed,
} from "./slice.js";

/** Otherwise two friends could pass a pearl back and forth until both were saints. */
const GOOD_TURNS_CREDITED = 2;

/** Adds one to a count, and returns what it was. */
function count(scene: Scene, ...key: string[]): number {
  const { counted } = scene.state(Reputation);
  const before = counted[key.join("/")] ?? 0;
  counted[key.join("/")] = Math.min(GOOD_TURNS_CREDITED, before + 1);
  return before;
}

/** Deeds that the same accusation would be about. */
const AKIN: Partial<Record<DeedKind, DeedKind>> = {
  attemptedTheft: "theft",
  absconding: "theft",
  default: "promiseBroken",
  walkOut: "desertion",
  orderBroken: "desertion",
  abandonment: "desertion",
};

function weighDeed(step: Step, event: GameEvent, [actor, deed, others, knew = []]: Doing): void {
  const { [deed]: worth = 0, grudge = 1 } = step.settings(Reputation);
  const counts = (book: string): boolean => worth < 0 || count(step, book, actor, deed) < GOOD_TURNS_CREDITED;
  if (worth === 0) return;
  if (isPublic(event) && counts("")) changeStanding(step, actor, { deed, others }, worth);
  changeOpinions(step, actor, { deed, others }, (holder) => {
    if (!witnessed(event, holder) || knew.includes(holder)) return 0;
    // A gift pleases only the one who gets it.
    if (worth > 0) return (deed !== "gift" || others.includes(holder)) && counts(holder) ? worth : 0;
    count(step, "known", holder, actor, AKIN[deed] ?? deed);
    return others.includes(holder) ? worth * grudge : worth;
  });
}

/** A charge counts once with each listener, and not with one who saw the deed. */
function weighRumour(step: Step, event: EventOf<{ actor: ActorId; fact: Fact }>): void {
  const { actor: via, fact } = event;
  if (!isAccusation(fact)) return;
  const deed = DEED_ALLEGED[fact.wrong];
  // Nobody is swayed by their own story coming back to them.
  count(step, "known", via, fact.who, deed);
  changeOpinions(step, fact.who, { deed, others: [], via }, (holder) => {
    if (holder === via || !witnessed(event, holder)) return 0;
    const credence = credenceOf(step.state(Reputation).opinions[holder]?.[via]);
    const blame = Math.round(-(step.settings(Reputation)[deed] ?? 0) * credence);
    return blame > 0 && count(step, "known", holder, fact.who, deed) === 0 ? -blame : 0;
  });
}

export const reputation = defineMechanic({
  ...Reputation,
  requires: [],
  events: [StandingChanged, OpinionsChanged],
  gist: () => "Reputation scores nothing, but others remember.",
  rules: () =>
    "Reputation scores nothing. Each castaway has their own opinion of you, from what they saw or heard, and public deeds make your standing.",
  setup: () => ({ standing: {}, opinions: {}, counted: {} }),

  onArrive(step, newcomer) {
    const { standing, opinions } = step.state(Reputation);
    opinions[newcomer] = {};
    for (const [actor, known] of sortedEntries(standing))
      changeOpinions(step, actor, reasonIn(known), (holder) => (holder === newcomer ? known.score : 0));
  },

  onEvent(step, event) {
    for (const doing of deedsIn(event)) weighDeed(step, event, doing);
    // A charge that is proven counts as the deed itself.
    if (Claimed.is(event) && !event.proven) weighRumour(step, event);
  },

  view: (scene, actor) => ({
    opinions: scene.state(Reputation).opinions[actor] ?? {},
    standing: scene.state(Reputation).standing,
  }),

  brief({ opinions, standing }, reader) {
    const { name, me } = reader;
    const why = (opinion: Opinion): string => {
      const worth = reader.settings(Reputation)[opinion.deed] ?? 0;
      const outweighed = opinion.score * worth < 0;
      return `${signed(opinion.score)} (${outweighed ? "despite: " : ""}${tellDeed(opinion, name)}${opinion.earlier || worth > 0 ? "" : `, turn ${opinion.turn}`})`;
    };
    const each = sortedEntries(opinions).map(([id, opinion]) => `${name(id)} ${why(opinion)}`);
    const own = standing[me];
    return [
      ...(each.length > 0 ? [`Your opinion of the others: ${each.join("; ")}.`] : []),
      ...(own ? [`Your public standing: ${own.score < 0 ? why(own) : signed(own.score)}.`] : []),
    ];
  },
});

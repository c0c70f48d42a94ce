import { partition, uniq } from "es-toolkit";
import { allOf, counted } from "../../src/common/text.js";
import type { Intent } from "../../src/engine/decision.js";
import { type GameEvent, isPublic } from "../../src/engine/events.js";
import type { ActorId } from "../../src/engine/state.js";
import { seen } from "../../src/engine/view.js";
import type { Seat } from "../../src/games/play/seat.js";
import { tellTo } from "../../src/games/play/second-person.js";
import { Alliances, tellOrder } from "../../src/mechanics/alliances/slice.js";
import { isEmpty, listItems } from "../../src/mechanics/items.js";
import { tellPledge } from "../../src/mechanics/promises/pledge.js";
import { Promises } from "../../src/mechanics/promises/slice.js";
import { Lapsed } from "../../src/mechanics/proposals.js";
import { Dreamed } from "../../src/mechanics/talk.js";
import { sidesOf, Trade, tellSide, termsOf } from "../../src/mechanics/trade/slice.js";
import { concerns } from "../../src/minds/memory/salience.js";
import { iconFor } from "../../src/story/editing.js";
import { nameOf } from "../../src/story/stage.js";

const MOST_NEWS = 4;
const MOST_WAITING_SHOWN = 4;
const MARKS: Record<string, string> = { accept: "✅", decline: "❌", counter: "↩️" };
const MOST_PROMISES = 3;
const DUE_SOON = 3;
/** Each is shown in another way, or is no news to its witness. */
const NOT_NEWS =
  /^(ate|equipped|met|arrived|offered|countered|invited|order_proposed|gift_sent|addressed|kept_silent|raft_(started|advanced))$/;

/** Something that awaits the player's yes or no. */
export interface Waiting {
  ref: string;
  from: ActorId;
  kind: "offer" | "invitation" | "order of seats";
  terms: string;
  /** What a yes to an offer comes to. */
  swap?: string;
  canCounter: boolean;
}

export function waitingFor({ game, perception: { view } }: Seat): Waiting[] {
  const name = (id: ActorId): string => (id === view.me ? "you" : nameOf(game, id));
  const crew = seen(view, Alliances);
  const offers = (seen(view, Trade)?.incoming ?? []).map((deal): Waiting => {
    const [gets, gives] = sidesOf(termsOf(deal)).map((side) => tellSide(side, name));
    const snags = [
      !isEmpty(deal.lacking) && ` You are ${listItems(deal.lacking)} short.`,
      deal.overflow > 0 && " Your pack has no room for it.",
    ];
    const terms = `${deal.secret ? "secretly " : ""}offers ${gets} for ${gives}.${snags.filter(Boolean).join("")}`;
    const swap = `you get ${gets} for ${gives}`;
    return { ref: deal.ref, from: deal.from, kind: "offer", terms, swap, canCounter: deal.canCounter };
  });
  const invitations = (crew?.incoming ?? []).map(({ ref, from, members }): Waiting => {
    const others = members.filter((id) => id !== from && id !== view.me).map(name);
    const left = crew.allies.filter((id) => !members.includes(id)).map(name);
    const price = left.length > 0 ? ` You would walk out on ${allOf(left)}.` : "";
    const terms = `invites you to ally${others.length > 0 ? `, along with ${allOf(others)}` : ""}.${price}`;
    return { ref, from, kind: "invitation", terms, canCounter: false };
  });
  const orders = (crew?.motions ?? []).map(({ ref, from, order }): Waiting => {
    return { ref, from, kind: "order of seats", terms: `would seat ${tellOrder(order, name)}.`, canCounter: false };
  });
  return [...offers, ...invitations, ...orders].sort((a, b) => a.ref.localeCompare(b.ref, "en", { numeric: true }));
}

/** A typed answer can name the offer, its maker or nothing. */
export const answers = ({ type, target }: Intent, { ref, from }: Waiting): boolean =>
  ["accept", "decline", "counter"].includes(type) && [ref, ref.slice(1), from, undefined].some((one) => one === target);

/** "accept", "decline" or "counter", once the player has answered. */
export const answerTo = (seat: Seat, waiting: Waiting): string | undefined =>
  seat.free.find((one) => answers(one, waiting))?.type;

/** Those still to be answered come first. */
export const queueFor = (seat: Seat): Waiting[] => partition(waitingFor(seat), (one) => !answerTo(seat, one)).flat();

/** One that has been answered stays in view, as its buttons do. */
export function queueLines(seat: Seat, queue: Waiting[]): string[] {
  const lines = queue.slice(0, MOST_WAITING_SHOWN).map((one) => {
    const answer = answerTo(seat, one);
    const asked = `${one.ref} ${nameOf(seat.game, one.from)} ${one.terms}`;
    return answer ? `${MARKS[answer]} ${asked} You ${answer}.` : `📨 ${asked}`;
  });
  const hidden = queue.slice(MOST_WAITING_SHOWN).filter((one) => !answerTo(seat, one)).length;
  return hidden > 0 ? [...lines, `… and ${hidden} more to answer`] : lines;
}

/** What has happened to the player since they last planned, with words meant for them first. The rest is under `details`. */
export function newsFor({ game, actor, perception, last }: Seat, details: string): string[] {
  const isNews = (event: GameEvent): boolean => {
    const prominence = game.rules.kindOf(event)?.prominence ?? "unspoken";
    if (NOT_NEWS.test(event.type) || ["unspoken", "routine"].includes(prominence)) return false;
    if (Dreamed.is(event)) return true;
    if (event.actor === actor && ("text" in event || prominence === "deal")) return false;
    return !isPublic(event) || concerns(event, perception);
  };
  const news = perception.recent.filter((event) => event.turn >= (last?.turn ?? 0) && isNews(event));
  const [lapses, weighty] = [news.filter(Lapsed.is), news.filter((event) => !Lapsed.is(event))];
  const [words, rest] = partition(weighty, (event) => "text" in event && !isPublic(event));
  const kept = [...rest, ...words].slice(-MOST_NEWS);
  const lines = weighty
    .filter((event) => kept.includes(event))
    .map((event) => `${iconFor(event, game.rules.kindOf(event)?.icon) ?? ""} ${tellTo(game, actor, event)}`);
  // Nothing came of these, so they share a line, and only if one is free.
  const lapsed = (lines.length < MOST_NEWS ? lapses : []).map(({ actor: to, from, kind }) =>
    from === actor ? `your ${kind} to ${nameOf(game, to)}` : `${nameOf(game, from)}'s ${kind}`,
  );
  const more = news.length - kept.length - lapsed.length;
  return [
    ...lines,
    ...(lapsed.length > 0 ? [`${Lapsed.icon} Lapsed unanswered: ${allOf(uniq(lapsed))}.`] : []),
    ...(more > 0 ? [`… and ${more} more under ${details}`] : []),
  ];
}

export function promisesDue({ game, perception: { view } }: Seat, details: string): string[] {
  const soon = (seen(view, Promises) ?? [])
    .filter(({ from, to, due }) => from === view.me || (to === view.me && due <= view.turn + DUE_SOON))
    .toSorted((a, b) => a.due - b.due);
  const lines = soon.slice(0, MOST_PROMISES).map(({ from, to, left, due }) => {
    const who = from === view.me ? `You promised ${nameOf(game, to)}` : `${nameOf(game, from)} promised you`;
    return `🤞 ${who} ${tellPledge(left)}${due === view.turn ? " (tonight)" : ""}`;
  });
  const more = soon.length - lines.length;
  return more > 0 ? [...lines, `… and ${counted(more, "more promise")} under ${details}`] : lines;
}

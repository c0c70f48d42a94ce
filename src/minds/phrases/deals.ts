import { isEqual, pickBy } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Bundle, Intent } from "../../engine/decision.js";
import { isEmpty } from "../../mechanics/items.js";
import type { Pledge } from "../../mechanics/promises/pledge.js";
import { MAP } from "../../mechanics/trade/slice.js";
import { tidy } from "../forms.js";
import { PLEDGE_FORMS, parsePledge } from "../pledges.js";
import type { Vocabulary } from "../vocabulary.js";
import { takeStranger } from "./chores.js";
import { type Clause, unreadable, withoutSecrecy } from "./clauses.js";
import { takeName, takeRef, wordsOf } from "./people.js";

const OFFER_FORMS = [
  "2 wood for 1 vine",
  "4 wood for a seat",
  "2 pearls for 4 vine by turn 9",
  "1 pearl and a promise of 3 wood for your axe, staking 1 pearl",
];
const STAKING = /,? (?:and )?(?:staking|stake|backed by|with a stake of) /i;
const HELD_BY = /,? (?:held by|with|via) /i;
const A_PROMISE = /^(?:a|my|your|his|her|their) promise (?:of )?/i;

const present = (intent: Intent): Intent => pickBy(intent, (value) => value !== undefined) as Intent;
const listOfItems = (vocabulary: Vocabulary): string => `The items are ${allOf(vocabulary.items())}.`;

/** The text before and after each match. */
function cuts(text: string, at: RegExp): [string, string][] {
  return [...text.matchAll(at)].map(({ 0: word, index }) => [text.slice(0, index), text.slice(index + word.length)]);
}

/** What one party to a deal puts in: things now, a promise, or both. */
interface Side {
  items?: Bundle;
  pledge?: Pledge;
}

function itemsNow(text: string, vocabulary: Vocabulary): Side | undefined {
  const words = tidy(text).replace(/ (now|today|tonight)$/i, "");
  if (/^(nothing|free)?$/i.test(words)) return {};
  const items = vocabulary.knownBundle(words);
  return items && (isEmpty(items) ? {} : { items });
}

/** In a deal, goods are promised only when they have a deadline or are called a promise. */
function pledgeIn(text: string, vocabulary: Vocabulary): Side | undefined {
  const pledge = parsePledge(text.replace(A_PROMISE, ""), vocabulary);
  return pledge && (pledge.kind !== "give" || pledge.due !== undefined || A_PROMISE.test(text))
    ? { pledge }
    : undefined;
}

export function parseSide(text: string, vocabulary: Vocabulary): Side | undefined {
  const alone = itemsNow(text, vocabulary) ?? pledgeIn(text, vocabulary);
  if (alone) return alone;
  for (const [first, second] of cuts(text, /,? (?:and|plus) |, /gi)) {
    const orders: [string, string][] = [
      [first, second],
      [second, first],
    ];
    for (const [now, later] of orders) {
      const [items, pledge] = [itemsNow(now, vocabulary), pledgeIn(later, vocabulary)];
      if (items && pledge) return { ...items, ...pledge };
    }
  }
  return undefined;
}

/** Reads "2 pearls with Ilya". */
function parseStake(text: string, vocabulary: Vocabulary): { stake: Bundle; via?: string } | undefined {
  const [goods = "", holder, ...more] = text.split(HELD_BY);
  const stake = vocabulary.knownBundle(tidy(goods));
  const via = holder === undefined ? undefined : vocabulary.person(holder);
  return stake && !isEmpty(stake) && more.length === 0 && (via || holder === undefined) ? { stake, via } : undefined;
}

/** Parts the terms from their stake and their secrecy. The extras are undefined if the stake cannot be read. */
function partsOf(clause: Clause, vocabulary: Vocabulary): { words: string[]; extras?: object } {
  const { text, secret } = withoutSecrecy(clause);
  const [terms = "", staked, ...more] = text.split(STAKING);
  const backing = staked === undefined ? {} : more.length === 0 && parseStake(staked, vocabulary);
  const extras = backing ? { ...backing, ...(secret && clause.fields.includes("secret") && { secret }) } : undefined;
  return { words: wordsOf(vocabulary.possessives(terms)), extras };
}

/** A swap has two sides, and maps alone go without saying. Undefined if a side is missing. */
export function bothSides(verb: string, offer: Intent): Intent | undefined {
  if (!/^(swap|trade|sell)$/i.test(verb)) return offer;
  const { give, want, promise, demand } = offer;
  if ((give ?? promise) && (want ?? demand)) return offer;
  const maps = { [MAP]: 1 };
  const onlyMaps = !/^sell$/i.test(verb) && !promise && !demand && isEqual(give ?? want, maps);
  return onlyMaps ? { ...offer, give: maps, want: maps } : undefined;
}

/** Peace is one promise, whichever half of it was named. */
function notePeace(clause: Clause): void {
  if (clause.words.some((word) => /^(steal|rob|sabotage)\b/i.test(word)))
    clause.notes.push('That is a promise of "no harm": it rules out both robbing them and sabotaging their raft.');
}

export function readOffer(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type } = clause;
  const { words, extras } = partsOf(clause, vocabulary);
  const ref = takeRef(words);
  const person = takeName(words, (name) => vocabulary.person(name));
  const read = (target: string | undefined): Intent | undefined => {
    const terms = words.join(" ");
    for (const halves of [...cuts(terms, /(?:^| )(?:in (?:exchange|return) )?for /gi), [terms, ""]]) {
      const [mine, theirs] = halves.map((half) => parseSide(half, vocabulary));
      if (!mine || !theirs || !extras) continue;
      const sides = { give: mine.items, want: theirs.items, promise: mine.pledge, demand: theirs.pledge };
      return present({ type, target, ...sides, ...extras });
    }
    return undefined;
  };
  const known = ref ?? person;
  const intent = read(known) ?? (known ? undefined : read(takeStranger(words, vocabulary)));
  if (intent) {
    // "For nothing" names the other side.
    const deal = /\b(nothing|free)\b/i.test(words.join(" ")) ? intent : bothSides(clause.verb, intent);
    notePeace(clause);
    if (deal) return deal;
    const swaps = [`${clause.verb} Bo 2 wood for 1 vine`, "swap maps with Bo"];
    throw unreadable(clause, swaps, 'Name both sides. To ask nothing in return, use "give".');
  }
  const to = vocabulary.rules.actions.get(type)?.action.kind === "answer" ? "#1" : "Bo";
  const forms = OFFER_FORMS.map((form) => `${type} ${to} ${form}`);
  throw unreadable(clause, forms, listOfItems(vocabulary));
}

export function readPromise(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type } = clause;
  const { words, extras } = partsOf(clause, vocabulary);
  // "A seat on Bo's raft" does not say who is promised it.
  const target =
    takeName(words, (name) => (/['’]s$/i.test(name) ? undefined : vocabulary.person(name))) ??
    takeStranger(words, vocabulary);
  const promise = parsePledge(words.join(" "), vocabulary);
  notePeace(clause);
  if (target && promise && extras) return present({ type, target, promise, ...extras });
  const forms = [...PLEDGE_FORMS, "a seat, staking 2 pearls with Ilya"].map((form) => `${type} Bo ${form}`);
  throw unreadable(clause, forms, "To get something in return, make an offer.");
}

export function readEscrow(clause: Clause, vocabulary: Vocabulary): Intent {
  const [head = "", ...holder] = withoutSecrecy(clause).text.split(HELD_BY);
  const words = wordsOf(head);
  const target = takeName(words, (name) => vocabulary.person(name));
  const goods = words.filter((word) => !/^for$/i.test(word)).join(" ");
  const backing = parseStake([goods, ...holder].join(" with "), vocabulary);
  if (target && backing) return present({ type: clause.type, target, ...backing });
  const forms = ["2 pearls for Bo", "2 pearls for Bo with Ilya"].map((form) => `${clause.type} ${form}`);
  throw unreadable(clause, forms, listOfItems(vocabulary));
}

import { uniq, upperFirst } from "es-toolkit";
import { UserError } from "../../src/common/errors.js";
import type { Bundle, Intent } from "../../src/engine/decision.js";
import type { ActorId } from "../../src/engine/state.js";
import { amountOf, isEmpty, itemsIn, listItems } from "../../src/mechanics/items.js";
import { allItems, Packs } from "../../src/mechanics/packs/slice.js";
import type { Pledge } from "../../src/mechanics/promises/pledge.js";
import { Promises } from "../../src/mechanics/promises/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { MAP } from "../../src/mechanics/trade/slice.js";
import { keyOf } from "../../src/minds/menu/choice.js";
import type { Situation } from "../../src/minds/scripted/situation.js";
import { type Choice, MAX_CHOICES } from "../../src/story/controls.js";

// A deal that is being put together lives in its controls, at two characters a term.

const RADIX = 36;
const MOST_TERMS = 4;
const NOTHING = "nothing";
const PLEDGES = { "a seat": "seat", "no harm": "peace" } as const;
type Promised = keyof typeof PLEDGES;
const isPromised = (term: string): term is Promised => Object.hasOwn(PLEDGES, term);

export interface Draft {
  other: ActorId;
  /** Each side holds items, and at most one of `PLEDGES`. */
  give: Bundle;
  want: Bundle;
  secret: boolean;
  /** The offer that it counters. */
  ref?: string;
}

const termsOf = (s: Situation): string[] => [MAP, ...Object.keys(PLEDGES), ...allItems(s.rules)].slice(0, RADIX);

export function pack(s: Situation, { other, give, want, secret, ref = "" }: Draft): string {
  const terms = termsOf(s);
  const side = (bundle: Bundle): string =>
    itemsIn(bundle)
      .filter((term) => terms.includes(term))
      .slice(0, MOST_TERMS)
      .map((term) => terms.indexOf(term).toString(RADIX) + Math.min(RADIX - 1, amountOf(bundle, term)).toString(RADIX))
      .join("");
  return [keyOf(other), side(give), side(want), Number(secret), ref.slice(1)].join(".");
}

/** A castaway's key alone is an empty draft. */
export function unpack(s: Situation, packed: string): Draft | undefined {
  const [key, give = "", want = "", secret, ref] = packed.split(".");
  const side = (text: string): Bundle =>
    Object.fromEntries(
      (text.match(/[0-9a-z][1-9a-z]/g) ?? []).flatMap((pair) => {
        const term = termsOf(s)[Number.parseInt(pair.charAt(0), RADIX)];
        return term ? [[term, Number.parseInt(pair.charAt(1), RADIX)]] : [];
      }),
    );
  const other = s.land.contacts.find((id) => keyOf(id) === key);
  return other
    ? { other, give: side(give), want: side(want), secret: secret === "1", ref: ref ? `#${ref}` : undefined }
    : undefined;
}

/** One side of an offer as a draft holds it. Other promises than these have to be typed. */
export function sideFrom(items: Bundle, pledge: Pledge | undefined): Bundle {
  const promised = Object.entries(PLEDGES).find(([, kind]) => kind === pledge?.kind)?.[0];
  return promised ? { ...items, [promised]: 1 } : items;
}

export function split(side: Bundle): { items: Bundle; pledge: Pledge | undefined } {
  const promised = itemsIn(side).find(isPromised);
  const items = Object.fromEntries(Object.entries(side).filter(([term]) => !isPromised(term)));
  return { items, pledge: promised && { kind: PLEDGES[promised] } };
}

/** What `owner` could put in: what the viewer holds, or what another might. */
export function termChoices(s: Situation, owner: ActorId): Choice[] {
  const { goods, valuables } = s.rules.settings(Packs);
  const amounts = (item: string): number[] => {
    const usual = s.settings(Rafts)?.materials[item] ? [1, 2, 3, 4, 6] : valuables.includes(item) ? [1, 2, 3] : [1, 2];
    const held = amountOf(s.pack, item);
    return owner === s.me ? uniq([...usual.filter((count) => count < held), held]).filter(Boolean) : usual;
  };
  const lot = (item: string, count: number): Choice => ({
    label: listItems({ [item]: count }),
    value: `${count} ${item}`,
  });
  const promises = [
    { label: "A seat on the raft", value: "1 a seat", description: "a promise, judged kept or broken" },
    { label: "No harm", value: "1 no harm", description: "a promise not to steal or sabotage" },
  ];
  const rest = [
    ...s.toolsOf(owner).map((tool) => lot(tool, 1)),
    { label: "A copy of the map", value: `1 ${MAP}` },
    ...(s.rules.has(Promises) ? promises : []),
    { label: upperFirst(NOTHING), value: NOTHING, description: "empty this side" },
  ];
  const lots = [...goods, ...valuables].flatMap((item) => amounts(item).map((count) => lot(item, count)));
  return [...lots.slice(0, MAX_CHOICES - rest.length), ...rest];
}

/** A pick joins those before it, and replaces another amount of the same thing or another promise. */
export function withPick(s: Situation, side: Bundle, pick: string | undefined): Bundle {
  if (pick === NOTHING) return {};
  const [, count, term = ""] = /^([1-9]\d?) (.+)$/.exec(pick ?? "") ?? [];
  if (!termsOf(s).includes(term)) return side;
  const next = { ...(isPromised(term) ? split(side).items : side), [term]: Number(count) };
  if (itemsIn(next).length > MOST_TERMS)
    throw new UserError(`One side holds ${MOST_TERMS} things at most. Pick Nothing to start it again.`);
  return next;
}

export function intentOf({ other, secret, ref, ...draft }: Draft): Intent {
  const [mine, theirs] = [split(draft.give), split(draft.want)];
  if (!ref && isEmpty(draft.want) && !mine.pledge) return { type: "give", target: other, give: mine.items, secret };
  const pledges = { ...(mine.pledge && { promise: mine.pledge }), ...(theirs.pledge && { demand: theirs.pledge }) };
  const terms = { give: mine.items, want: theirs.items, ...pledges };
  return ref ? { type: "counter", target: ref, ...terms } : { type: "offer", target: other, ...terms, secret };
}

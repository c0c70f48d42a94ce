import { allOf, quote } from "../../common/text.js";
import { Bundle, type Intent } from "../../engine/decision.js";
import type { Namer } from "../../engine/events.js";
import { HOST } from "../../engine/state.js";
import { ALLIES } from "../../mechanics/alliances/slice.js";
import { Fact, tellFact, Wrong } from "../../mechanics/claims/fact.js";
import { isEmpty, listItems } from "../../mechanics/items.js";
import { BUILD, KEEP } from "../../mechanics/orders/slice.js";
import { Pledge, tellPledge } from "../../mechanics/promises/pledge.js";
import { TILE, whole } from "../forms.js";

const CHARGES: Partial<Record<Wrong, string>> = { lie: "lying", promise: "breaking a promise" };

const join = (parts: unknown[], between = " "): string => parts.filter(Boolean).join(between);

function itemsOf(value: unknown): string {
  const items = Bundle.safeParse(value).data ?? {};
  return isEmpty(items) ? "" : listItems(items);
}

/** One side of a deal. Promised goods are called a promise wherever they could pass for goods in hand. */
function sideOf(goods: unknown, promised: unknown): string {
  const items = itemsOf(goods);
  const pledge = Pledge.safeParse(promised).data;
  if (!pledge) return items;
  const words = tellPledge(pledge);
  const unclear = pledge.kind === "give" && (items !== "" || pledge.due === undefined);
  return join(
    [items, words.startsWith("to ") ? `a promise ${words}` : join([unclear && "a promise of", words])],
    " and ",
  );
}

/** The words of an action that the general grammar reads, if this is sure to be one. */
function generalWords(intent: Intent, who: (id: unknown) => string): unknown[] | undefined {
  const { type, target, item, amount, give, via, name, text } = intent;
  if (["steal", "invite", "escrow"].includes(type) || intent.want || intent.promise || intent.demand) return undefined;
  const parts = [target, item, give, via, name, text].filter((part) => part !== undefined);
  const isIdiom = parts.length <= 1 || (parts.length === 2 && target !== undefined && (give ?? text) !== undefined);
  if (isIdiom && amount === undefined && via === undefined) return undefined;
  const isCount = amount !== undefined && /^\p{L}+$/u.test(String(item ?? ""));
  const isNumbered = target !== undefined && /^#?\d+$/.test(String(item ?? ""));
  const isTile = (part: unknown): boolean => whole(TILE).test(String(part));
  return [
    ...(isNumbered ? [item, `with ${who(target)}`] : [who(target), isCount && String(amount), !isTile(item) && item]),
    itemsOf(give),
    via !== undefined && `${isTile(via) ? "at" : "with"} ${who(via)}`,
    isTile(item) && `at ${item}`,
    amount !== undefined && !isCount && `${parts.length > 0 ? "for " : ""}${amount}`,
    typeof name === "string" && `as ${quote(name)}`,
    typeof text === "string" && quote(text),
  ];
}

/** The words after the verb. */
function objectOf(intent: Intent, name: Namer): unknown[] {
  const who = (id: unknown): string => (typeof id !== "string" ? "" : id === HOST || id === ALLIES ? id : name(id));
  const [target, via, stake] = [who(intent.target), who(intent.via), itemsOf(intent.stake)];
  const staked = (terms: unknown[]): string =>
    join([join(terms), stake && join(["staking", stake, via && `with ${via}`])], ", ");

  if (intent.type === KEEP && intent.item) return ["gathering", intent.item];
  if (intent.type === KEEP) return intent.target === BUILD ? ["building"] : ["going to", target];
  const fact = Fact.safeParse(intent.fact).data;
  if (fact) return [target && `to ${target}`, via && `from ${via}`, `that ${tellFact(fact, name)}`];
  const deed = Wrong.safeParse(intent.deed).data;
  if (deed) return [target, `of ${CHARGES[deed] ?? deed}`];
  const general = generalWords(intent, who);
  if (general) return general;
  if (typeof intent.text === "string") return [intent.type === "ask" ? HOST : target, quote(intent.text)];
  if (typeof intent.name === "string") return [target, target && "as", quote(intent.name)];
  if (Array.isArray(intent.aboard) && intent.aboard.length > 0) {
    const names = intent.aboard.map(who);
    return [intent.type === "seats" ? names.join(", ") : `with ${allOf(names)}`];
  }
  if (intent.item) return [intent.item, target && `from ${target}`];
  if (intent.type === "escrow") return [stake, `for ${target}`, via && `with ${via}`];
  const pledge = intent.type === "promise" && Pledge.safeParse(intent.promise).data;
  if (pledge) return [staked([target, tellPledge(pledge)])];
  const [mine, theirs] = [sideOf(intent.give, intent.promise), sideOf(intent.want, intent.demand)];
  return [staked([target, theirs ? `${mine || "nothing"} for ${theirs}` : mine])];
}

/** An action in the words that `parsePlan` reads. */
export function phraseOf(intent: Intent, name: Namer): string {
  return join([intent.secret === true && "secretly", intent.type, ...objectOf(intent, name)]);
}

import { echo } from "../../common/text.js";
import type { Bundle, Field, Intent } from "../../engine/decision.js";
import { plus } from "../../mechanics/items.js";
import { TILE, whole } from "../forms.js";
import { isFiller, numberIn, type Vocabulary } from "../vocabulary.js";
import { type Clause, isRequired, unreadable } from "./clauses.js";
import { nameAt, unquote, wordsOf } from "./people.js";

const REFERENCES: Field[] = ["target", "item", "via"];
const PADDING = /^(order|please|now|here|this|place|it|dollars?|secretly|privately|[,;])$/i;
const NAMING = /(?:^| )(?:as|called|named) +(?:["“]([^"”]*)["”]|(.+))/i;
const QUOTED = /["“](.*)["”]/;
const PURPOSE = /:\s*|,? (?:for|to) |, /i;

/** One thing that a step mentions. */
interface Atom {
  kind: "person" | "number" | "item" | "place" | "word";
  value: string;
  /** The small word before it, such as "with". A "$" counts as "for". */
  lead: string;
}

function atomsOf(text: string, vocabulary: Vocabulary): Atom[] {
  const words = wordsOf(text).map((word) => word.replace(/(?<=.)[,;.!:]+$/, ""));
  const atoms: Atom[] = [];
  let lead = "";
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const person = nameAt(words, at, (name) => (isFiller(name) ? undefined : vocabulary.someone(name)));
    if (!person && (isFiller(word) || PADDING.test(word))) {
      if (/^(with|for|at|from|to|on|order)$/i.test(word)) lead = word.toLowerCase();
      continue;
    }
    const [number, item] = [numberIn(word.replace(/^\$|\$$/, "")), vocabulary.knownItem(word)];
    if (person) atoms.push({ kind: "person", value: person.id, lead });
    else if (number !== undefined)
      atoms.push({ kind: "number", value: String(number), lead: word.includes("$") ? "for" : lead });
    else if (item) atoms.push({ kind: "item", value: item, lead });
    else if (whole(TILE).test(word)) atoms.push({ kind: "place", value: word.toUpperCase(), lead });
    else atoms.push({ kind: "word", value: word, lead });
    at += (person?.length ?? 1) - 1;
    lead = "";
  }
  return atoms;
}

/** Takes the name and the free text out of a step's words. */
function takeWords({ fields, words }: Clause, intent: Intent, vocabulary: Vocabulary): string {
  let rest = words.join(" ");
  const cut = (match: RegExpExecArray, left = ""): void => {
    rest = `${rest.slice(0, match.index)} ${left} ${rest.slice(match.index + match[0].length)}`.trim();
  };
  const naming = fields.includes("name") && (NAMING.exec(rest) ?? /["“]([^"”]*)["”]/.exec(rest));
  if (naming) {
    const [, quoted, bare = ""] = naming;
    // "As fish trap for catching fish".
    const end = (quoted === undefined && fields.includes("text") && PURPOSE.exec(bare)?.index) || bare.length;
    intent.name = quoted ?? bare.slice(0, end).replace(/[,;.]+$/, "");
    if (fields.includes("text")) {
      const text = unquote(`${bare.slice(end)}${rest.slice(naming.index + naming[0].length)}`.replace(/^[,: ]+/, ""));
      if (text) intent.text = text;
      return rest.slice(0, naming.index);
    }
    cut(naming);
  }
  const spoken = fields.includes("text") && (QUOTED.exec(rest) ?? /:\s*(.+)/.exec(rest));
  if (spoken) {
    intent.text = spoken[1];
    cut(spoken);
  }
  // With nothing to mark them off, the words begin after the last thing that the action has a field for.
  const free = (["name", "text"] as const).find((field) => fields.includes(field) && !(field in intent));
  if (!free || (free === "name" && fields.length > 1 && !isRequired(vocabulary.rules, intent.type, free))) return rest;
  const all = wordsOf(rest);
  const isArgument = (word: string): boolean =>
    atomsOf(word, vocabulary).every(({ kind }) => kind !== "word" && FITS[kind].some((one) => fields.includes(one)));
  const first = all.findIndex((word) => !isArgument(word));
  if (first < 0) return rest;
  const head = all.slice(0, first);
  const start = head.findLastIndex((word) => !isFiller(word) && !PADDING.test(word)) + 1;
  const text = all.slice(start).join(" ");
  intent[free] = free === "name" ? text.replace(/^(this place|this|here) |[,;.]+$/gi, "") : text;
  return head.slice(0, start).join(" ");
}

const FITS: Record<Exclude<Atom["kind"], "word">, Field[]> = {
  person: ["target", "via"],
  number: ["amount", "give"],
  item: ["item", "give"],
  place: ["target", "via"],
};

/** Takes "2 wood and a vine" out of the atoms. */
function takeGoods(atoms: Atom[], lastIsItem: boolean): Bundle | undefined {
  let goods: Bundle | undefined;
  for (let at = 0; at < atoms.length; at++) {
    const [before, atom] = [atoms[at - 1], atoms[at]];
    const count = before?.kind === "number" ? Number(before.value) : undefined;
    if (atom?.kind !== "item" || (lastIsItem && count === undefined)) continue;
    goods = plus(goods ?? {}, { [atom.value]: count ?? 1 });
    const start = count === undefined ? at : at - 1;
    atoms.splice(start, at - start + 1);
    at = start - 1;
  }
  return goods;
}

/**
 * Reads any action from its fields alone. What a word is settles where it goes, and the rest fill the target, the item
 * and the third party in that order: "bid 7 12", "sell 2 wood", "share 7 with Bo for $5".
 */
export function readGeneral(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type, fields } = clause;
  const intent: Intent = { type };
  const rest = takeWords(clause, intent, vocabulary);
  const atoms = atomsOf(rest, vocabulary);
  const isOpen = (field: Field): boolean => fields.includes(field) && !(field in intent);
  const take = (field: Field, fits: (atom: Atom, at: number) => boolean): void => {
    const at = isOpen(field) ? atoms.findLastIndex(fits) : -1;
    const [atom] = at < 0 ? [] : atoms.splice(at, 1);
    if (atom) intent[field] = field === "amount" ? Number(atom.value) : atom.value;
  };

  if (fields.includes("secret") && (clause.secret || /\b(secretly|privately)\b/i.test(rest))) intent.secret = true;
  const goods = fields.includes("give") && takeGoods(atoms, fields.includes("item"));
  if (goods) intent.give = goods;
  // In "share 7 with Bo", Bo is the third party if one is needed. Otherwise he is the target, and 7 is the item.
  const needsThird = isRequired(vocabulary.rules, type, "via");
  const hasThing = fields.includes("item") && !needsThird;
  take(hasThing ? "item" : "target", ({ kind, lead }) => kind === "number" && (lead === "on" || lead === "order"));
  take("amount", ({ kind, lead }, at) => kind === "number" && (lead === "for" || atoms[at + 1]?.kind === "item"));
  take("item", ({ kind }) => kind === "item");
  const isFirstPerson = (_: Atom, at: number): boolean => at === atoms.findIndex(({ kind }) => kind === "person");
  if (hasThing || !fields.includes("via")) take("target", isFirstPerson);
  if (needsThird) take("via", ({ kind, lead }) => kind === "person" && lead === "with");
  take(isOpen("via") && !needsThird ? "via" : "item", ({ kind, lead }) => lead === "at" && kind !== "number");
  const needed = REFERENCES.filter((field) => isOpen(field) && isRequired(vocabulary.rules, type, field));
  const beforeAmount =
    isRequired(vocabulary.rules, type, "amount") || needsThird ? needed : (["target", "item"] as const).filter(isOpen);
  if (atoms.length > beforeAmount.length) take("amount", ({ kind }) => kind === "number");
  take("via", ({ lead }) => (lead === "with" || lead === "from") && (atoms.length > 1 || !needed.includes("target")));
  for (const field of REFERENCES.filter(isOpen)) {
    // A lone word is for the field that cannot do without it.
    if (!needed.includes(field) && atoms.length <= needed.filter(isOpen).length) continue;
    const { kind, value } = atoms.shift() ?? {};
    if (value) intent[field] = kind === "word" ? value.toLowerCase() : value;
  }
  if (atoms.length === 0) return intent;
  const example = vocabulary.rules.actions.get(type)?.action.example ?? type;
  const spare = echo(atoms.map(({ value }) => value).join(" "));
  throw unreadable(clause, [example], `It has no use for ${spare}. Put a comma between steps.`);
}

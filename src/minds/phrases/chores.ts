import { difference } from "es-toolkit";
import { echo } from "../../common/text.js";
import type { Intent } from "../../engine/decision.js";
import { isEmpty } from "../../mechanics/items.js";
import { TILE, whole } from "../forms.js";
import { isFiller, numberIn, type Vocabulary } from "../vocabulary.js";
import { type Clause, unreadable, withoutSecrecy } from "./clauses.js";
import { nameAt, takeName, takeRef, unquote, wordsOf } from "./people.js";

const PADDING =
  /^(it|offer|deal|invitation|invite|alliance|stakes?|please|thanks|now|back|more|out|fresh|gathering|fetching|orders?)[,;.!]*$/i;
const NO_NAME = /^(join ?)?(me|us|(my|our|the|an?) (alliance|team|crew|raft))?$/i;
const PLACINGS = ["first", "second", "third", "fourth", "fifth", "sixth"];

const telling = (words: string[]): string[] => words.filter((word) => !isFiller(word) && !PADDING.test(word));

function refuseSpare(clause: Clause, spare: string[], { rules }: Vocabulary): void {
  if (spare.length === 0) return;
  const example = rules.actions.get(clause.type)?.action.example ?? clause.type;
  throw unreadable(clause, [example], `It has no use for ${echo(spare.join(" "))}. Put a comma between steps.`);
}

/** The words that add nothing to a target, such as "cave" in "the cave at C2", do not count. */
function besides({ type, target }: Intent, words: string[], vocabulary: Vocabulary): string[] {
  const onTile = whole(TILE).test(String(target));
  return telling(words.map((word) => word.replace(/[,;.!]+$/, ""))).filter(
    (word) =>
      word !== "" &&
      !/^raft$/i.test(word) &&
      !vocabulary.isAll(type, word) &&
      vocabulary.actionType(word) !== type &&
      (vocabulary.someone(word) ?? vocabulary.target(word)) !== target &&
      !(onTile && (vocabulary.terrain(word) || /^cache$/i.test(word))),
  );
}

/** An unknown name is passed on, so that the engine can say who is here. */
export function takeStranger(words: string[], vocabulary: Vocabulary): string | undefined {
  const index = words.findIndex((word) => /^\p{L}+$/u.test(word) && !PADDING.test(word) && !vocabulary.means(word));
  return index < 0 ? undefined : words.splice(index, 1)[0];
}

/** "Give 2 wood from Bo" is no gift to Bo, and "steal a pearl for Bo" does not rob him. */
function refuseBackwards(clause: Clause, words: string[], vocabulary: Vocabulary): void {
  const giving = clause.fields.includes("give");
  if (!giving && !clause.fields.includes("item")) return;
  const backwards = words.some((word, index) => {
    const owner = giving ? nameAt(words, index, (name) => vocabulary.owner(name)) : undefined;
    if (owner) return !/^raft\b/i.test(words[index + owner.length] ?? "");
    return (
      (giving ? /^from$/i : /^(for|to)$/i).test(word) && nameAt(words, index + 1, (name) => vocabulary.person(name))
    );
  });
  const form = giving ? `${clause.type} 2 wood to Bo` : `${clause.type} wood from Bo`;
  if (backwards) throw unreadable(clause, [form], giving ? "To ask for something, make an offer." : "");
}

/** Reads an action with some of a target, an item and goods, in any order. */
export function readChore(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type, fields } = clause;
  const { text, secret } = withoutSecrecy(clause);
  const words = wordsOf(vocabulary.possessives(text));
  const intent: Intent = { type };

  if (secret && fields.includes("secret")) intent.secret = true;
  if (fields.includes("target")) {
    refuseBackwards(clause, words, vocabulary);
    const other = (): string | undefined => {
      if (fields.includes("item") || fields.includes("give")) return takeStranger(words, vocabulary);
      return telling(words).length === 0 ? undefined : vocabulary.targetFor(type, telling(words).join(" "));
    };
    const ref = takeRef(words);
    const person = takeName(words, (name) => vocabulary.person(name));
    intent.target = ref ?? person ?? other();
    // Words that were passed on whole are for the engine to refuse.
    const passedOn = intent.target === telling(words).join(" ").toLowerCase();
    if (!fields.includes("item") && !fields.includes("give") && !passedOn)
      refuseSpare(clause, besides(intent, words, vocabulary), vocabulary);
  }
  if (fields.includes("item") && telling(words).length > 0) {
    const item = vocabulary.item(telling(words).join(" "));
    const spare = telling(words).filter((word) => vocabulary.item(word) !== item);
    const amounts = spare.filter((word) => numberIn(word) !== undefined);
    if (vocabulary.knownItem(item)) refuseSpare(clause, difference(spare, amounts), vocabulary);
    if (amounts.length > 0) clause.notes.push(`The rules set how much you ${type}, so the amount is left out.`);
    intent.item = item;
  }
  if (fields.includes("give")) {
    const goods = words.join(" ").replace(/ for (free|nothing)$/i, "");
    if (fields.includes("target") && /\S for /i.test(goods))
      throw unreadable(clause, [`${type} Bo 2 wood`], "To get something in return, make an offer.");
    const given = vocabulary.bundle(goods.replace(/\b(raft|please)\b/gi, "")) ?? goods;
    if (typeof given === "string" && /\ball\b/i.test(goods))
      throw unreadable(clause, [`${type} ${fields.includes("target") ? "Bo " : ""}2 wood`], "Say how many.");
    if (typeof given === "string" || !isEmpty(given)) intent.give = given;
  }
  return intent;
}

/** "Leave 2 wood" must not walk out of an alliance. */
export function readNothing(clause: Clause): Intent {
  if (clause.words.every((word) => isFiller(word) || PADDING.test(word))) return { type: clause.type };
  throw unreadable(clause, [clause.type], "It takes no other words.");
}

export function readInvitation(clause: Clause, vocabulary: Vocabulary): Intent {
  const { words } = clause;
  const called = words.findIndex((word) => /^(as|called|named)$/i.test(word));
  const naming = called >= 0 ? called : words.findIndex((word, index) => index > 0 && /^(to|into)$/i.test(word));
  if (naming < 0) return readChore(clause, vocabulary);
  const intent = readChore({ ...clause, words: words.slice(0, naming) }, vocabulary);
  const name = words
    .slice(naming + 1)
    .join(" ")
    .replace(/[,;.]+$/, "");
  if (called >= 0) return { ...intent, name: unquote(name) };
  if (NO_NAME.test(name)) return intent;
  // "To sail with me" is a purpose.
  if (vocabulary.actionType(name.split(" ")[0] ?? "") || /\b(me|us)$/i.test(name))
    throw unreadable(clause, [`${clause.type} Bo`, `${clause.type} Bo as The Salt Dogs`]);
  return { ...intent, name: unquote(name.replace(/^join /i, "")) };
}

/** Names, in the order given. */
export function readCrew(clause: Clause, vocabulary: Vocabulary): Intent {
  const words = wordsOf(withoutSecrecy(clause).text.replace(/[,;]/g, " "));
  const lookup = (name: string): string | undefined =>
    /^alone$/i.test(name) ? vocabulary.me : vocabulary.someone(name);
  const aboard: string[] = [];
  while (words.length > 0) {
    const found = isFiller(words[0] ?? "") ? undefined : nameAt(words, 0, lookup);
    const [word = ""] = words.splice(0, found?.length ?? 1);
    const placing = /^last$/i.test(word) ? aboard.length + words.length : PLACINGS.indexOf(word.toLowerCase()) + 1;
    if (found) aboard.push(found.id);
    else if (placing > 0) {
      if (placing !== aboard.length) throw unreadable(clause, [`${clause.type} Bo, me`], "Give the names in order.");
    } else if (!isFiller(word) && !/^(raft|then)$/i.test(word)) aboard.push(word);
  }
  return { type: clause.type, aboard };
}

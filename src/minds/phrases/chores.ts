import type { Intent } from "../../engine/decision.js";
import { isEmpty } from "../../mechanics/items.js";
import { isFiller, type Vocabulary } from "../vocabulary.js";
import { type Clause, unreadable, withoutSecrecy } from "./clauses.js";
import { nameAt, takeName, takeRef, unquote, wordsOf } from "./people.js";

const PADDING = /^(it|offer|deal|invitation|invite|alliance|stakes?)[,;.!]*$/i;

/** An unknown name is passed on, so that the engine can say who is here. */
export function takeStranger(words: string[], vocabulary: Vocabulary): string | undefined {
  const index = words.findIndex((word) => /^\p{L}+$/u.test(word) && !PADDING.test(word) && !vocabulary.means(word));
  return index < 0 ? undefined : words.splice(index, 1)[0];
}

/** Reads an action with some of a target, an item and goods, in any order. */
export function readChore(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type, fields } = clause;
  const { text, secret } = withoutSecrecy(clause);
  const words = wordsOf(text);
  const intent: Intent = { type };
  const meaningful = (): string[] => words.filter((word) => !isFiller(word));

  if (secret && fields.includes("secret")) intent.secret = true;
  if (fields.includes("target")) {
    const other = (): string | undefined => {
      if (fields.includes("item") || fields.includes("give")) return takeStranger(words, vocabulary);
      return meaningful().every((word) => PADDING.test(word)) ? undefined : vocabulary.targetFor(type, words.join(" "));
    };
    const ref = takeRef(words);
    const person = takeName(words, (name) => vocabulary.person(name));
    intent.target = ref ?? person ?? other();
  }
  if (fields.includes("item") && meaningful().length > 0) intent.item = vocabulary.item(meaningful().join(" "));
  if (fields.includes("give")) {
    const goods = words.join(" ").replace(/ for (free|nothing)$/i, "");
    if (fields.includes("target") && /\S for /i.test(goods))
      throw unreadable(clause, [`${type} Bo 2 wood`], "To get something in return, make an offer.");
    const given = vocabulary.bundle(goods.replace(/\braft\b/i, "")) ?? goods;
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
  const naming = clause.words.findIndex((word) => /^(as|called|named)$/i.test(word));
  if (naming < 0) return readChore(clause, vocabulary);
  const name = clause.words.slice(naming + 1).join(" ");
  return {
    ...readChore({ ...clause, words: clause.words.slice(0, naming) }, vocabulary),
    name: unquote(name.replace(/[,;.]+$/, "")),
  };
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
    if (found) aboard.push(found.id);
    else if (!isFiller(word) && !/^(raft|then)$/i.test(word)) aboard.push(word);
  }
  return { type: clause.type, aboard };
}

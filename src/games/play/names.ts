import { intersection } from "es-toolkit";
import unhomoglyph from "unhomoglyph";
import { UserError } from "../../common/errors.js";
import { clip, echo, sameWord } from "../../common/text.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import { CharacterName, MAX_NAME_LENGTH } from "../../worlds/names.js";
import type { Game } from "../game.js";

const OFFICIALS = ["host", "the host", "system", "narrator", "everyone"];
const TRY_AGAIN = "Join with another name.";

const letters = (text: string): string =>
  text.normalize("NFKD").replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, "");
const skeleton = (text: string): string => letters(unhomoglyph(letters(unhomoglyph(letters(text))).toLowerCase()));

/** Some twins show in only one case: a Cyrillic "В" passes for "B", but its "в" is no "b". */
const skeletons = (name: string): string[] =>
  [name, name.toLowerCase(), name.replace(/\P{ASCII}/gu, (letter) => letter.toUpperCase())].map(skeleton);

/** Whether one name could pass for the other, whatever their case, accents, alphabets and spacing. */
export const looksLike = (a: string, b: string): boolean => intersection(skeletons(a), skeletons(b)).length > 0;

/** A member's own name, less what a castaway's cannot hold. */
export function nameFrom(memberName: string): string {
  const plain = memberName
    .normalize("NFKC")
    .replace(/[^\p{L}\p{M}\p{N}'’_-]|\p{Default_Ignorable_Code_Point}/gu, " ")
    .replace(/^\P{L}+/u, "")
    .replace(/ +/g, " ")
    .trim();
  return clip(plain, MAX_NAME_LENGTH).replace(/…$/, "") || memberName;
}

/** The name as it will be shown, if a newcomer may have it. */
export function freeName({ rules, record }: Game, asked: string): string {
  const { data: name, error } = CharacterName.safeParse(asked);
  const refusal = (problem = ""): UserError => new UserError(`The name ${echo(asked)} ${problem}. ${TRY_AGAIN}`);
  if (name === undefined) throw refusal(error?.issues[0]?.message);
  if (!letters(name)) throw refusal("cannot be seen");
  if (new Vocabulary(rules, {}).means(name) || OFFICIALS.some((official) => looksLike(official, name)))
    throw refusal("already means something in this game");
  const twin = record.characters.find((character) => looksLike(character.name, name));
  if (twin) throw refusal(sameWord(twin.name, name) ? "is taken" : `looks too like ${twin.name}`);
  return name;
}

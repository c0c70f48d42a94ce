import { UserError } from "../../common/errors.js";
import { clip, echo, sameWord } from "../../common/text.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import { looksLike } from "../../worlds/look-alike.js";
import { CharacterName, MAX_NAME_LENGTH } from "../../worlds/names.js";
import type { Game } from "../game.js";

const OFFICIALS = ["host", "the host", "system", "narrator", "everyone"];
const TRY_AGAIN = "Join with another name.";

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** Some twins show only in capitals: a Cyrillic "В" passes for "B", so its "в" is no way round a taken name. */
export const passesFor = (taken: string, name: string): boolean =>
  [name, name.replace(/\P{ASCII}/gu, (letter) => letter.toUpperCase())].some((form) => looksLike(taken, form));

export const passesForOfficial = (name: string): boolean => OFFICIALS.some((official) => passesFor(official, name));

/** A member's own name, less what a castaway's cannot hold. */
export function nameFrom(memberName: string): string {
  const plain = memberName
    .normalize("NFKC")
    .replace(UNSEEN, "")
    .replace(/[^\p{L}\p{M}\p{N}'’_-]/gu, " ")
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
  if (!/\p{L}/u.test(name.replace(UNSEEN, ""))) throw refusal("cannot be seen");
  if (new Vocabulary(rules, {}).means(name) || passesForOfficial(name))
    throw refusal("already means something in this game");
  const twin = record.characters.find((character) => passesFor(character.name, name));
  if (twin) throw refusal(sameWord(twin.name, name) ? "is taken" : `looks too like ${twin.name}`);
  return name;
}

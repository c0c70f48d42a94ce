import { once } from "es-toolkit";
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { visible } from "./letters.js";

/** More often innocent: a thorn's prick, a beast's scat, and everyday words of other languages. */
const LEFT_OUT = ["abo", "negro", "prick", "scat"];

const matcher = once(() => {
  const list = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => LEFT_OUT.includes(metadata?.originalWord ?? ""));
  return new RegExpMatcher({ ...list.build(), ...englishRecommendedTransformers });
});

// The library finds its words inside others, such as "cockpit" and "assortment". These say when that counts.
const ANYWHERE = /fuck|nigg[ae]r?(?!d)|fagg|bitch|whore|masturbat|ejaculat|porn/i;
const BEFORE = /^(bull|horse|dog|ape|bat|dip|dumb|jack|smart|fat|mother|mutha|cluster)?$/i;
const AFTER = /^(.?(e?[sdz]|ers?|ing?|y|ie[rs]|iest)|holes?|heads?|faced?|hats?|bags?|wipes?|suck\w*|shots?|ists?)?$/i;
/** The library misses these. */
const COMPOUNDS = /\b(dumb|jack|smart|fat)ass(es)?\b|cocksuck/i;
const INNOCENT = [
  /^(Dick(ie|y)?|Hooker|Dykes?|Fanny|Cumm(ing|in)s|Dickers?|Wankel)$/,
  /^(cock(y|ed|ing|ie[rs]|iest|les?|ers?)|titters?|titl(e[sd]?|ing)|assess|assets?|assays?|cumins?|dicker(s|ing)|rapiers?|sext[eo]s|kanals?)$/i,
];
const INNOCENT_PHRASE = /\b(chinks? (in|of|between)|cum laude|(blue|great|coal) tits?)\b/gi;

/** Whether text holds a word of the built-in list, however it is disguised. */
export function isObscene(given: string): boolean {
  const text = visible(given).replace(INNOCENT_PHRASE, " ");
  if (COMPOUNDS.test(text)) return true;
  return matcher()
    .getAllMatches(text)
    .some(({ startIndex, endIndex }) => {
      const found = text.slice(startIndex, endIndex + 1);
      const before = /[\p{sc=Latin}\p{M}]*$/u.exec(text.slice(0, startIndex))?.[0] ?? "";
      const after = /^[\p{sc=Latin}\p{M}]*/u.exec(text.slice(endIndex + 1))?.[0] ?? "";
      const word = before + found + after;
      // Numbers, tiles such as A55 and words of other scripts only look like these.
      if (!/[a-z]/i.test(found) || /^[a-z]\d+$/i.test(word) || INNOCENT.some((form) => form.test(word))) return false;
      const drawnOut = after.toLowerCase().replaceAll(found.slice(-1).toLowerCase(), "") === "";
      return ANYWHERE.test(word) || (BEFORE.test(before) && (drawnOut || AFTER.test(after)));
    });
}

import { Fact, SEAT, WORK, type Wrong } from "../mechanics/claims/fact.js";
import { type Form, type Parts, readForms, TILE, tidy, whole } from "./forms.js";
import { limitPassed } from "./limits.js";
import { numberIn, type Vocabulary } from "./vocabulary.js";

export const FACT_FORMS = [
  "cache at C2",
  "no spring at E3",
  "storm on turn 9",
  "Bo has 3 wood",
  "I have no vine",
  "Bo's raft has 6 work",
  "Bo stole",
  "I never lied",
];

const THERE = "(?:there(?:'s| is| are| will be)(?<not1> not|n't)? )?";
const WHICH = "(?:(?<not2>no) |an? |(?<=n't |not )any |the )?";
const IS = "(?:(?:'s| is| are| lies)(?<not3> not|n't)?|(?<not4> not))?";
const HAS = "(?: has| have| holds?|'ve)(?: got)?";
const LACKS = "(?<not1> (?:does|do)(?: not|n't) have| (?:has|have)(?: not|n't)(?: got)?)";
const AMOUNT = String.raw`(?:at least )?(?:(?<amount>\S+) )?(?<thing>\p{L}+)`;

/** Each wrong as a name, as something done, and after "did not". */
const WRONGS: Record<Wrong, [noun: string, done: string, plain: string]> = {
  theft: ["theft|stealing", "stole|stolen|(?:is|am) a thief", "steal"],
  sabotage: ["sabotage|sabotaging", "sabotaged(?: a raft)?", "sabotage(?: a raft)?"],
  lie: ["lie|lies|lying", "lied|(?:is|am) a liar", "lie"],
  promise: [
    "promise|broken promise|breaking (?:a promise|(?:his|her|their) (?:word|promise))",
    "broken? (?:a promise|(?:my|his|her|their) word)",
    "break (?:a promise|(?:my|his|her|their) word)",
  ],
  betrayal: ["betrayal|treachery|betraying(?: an ally)?", "betrayed an ally|(?:is|am) a traitor", "betray an ally"],
};

/** Undefined for a double negative, which people mean both ways. */
function negated(parts: Parts): boolean | undefined {
  const count = Object.entries(parts).filter(([key, word]) => key.startsWith("not") && word).length;
  return count > 1 ? undefined : count === 1;
}

function checked(fact: object, parts: Parts): Fact | undefined {
  const not = negated(parts);
  return not === undefined ? undefined : Fact.safeParse({ ...fact, not }).data;
}

function spot(parts: Parts, vocabulary: Vocabulary): Fact | undefined {
  const { thing = "", at } = parts;
  const about = /^cache$/i.test(thing) ? { about: "cache" } : { about: "place", terrain: vocabulary.terrain(thing) };
  return checked({ ...about, at }, parts);
}

function holding(about: "pack" | "raft", parts: Parts, vocabulary: Vocabulary): Fact | undefined {
  const { who = "", amount = "a", thing = "" } = parts;
  const part = about === "raft" ? [WORK, SEAT].find((id) => whole(`${id}s?`).test(thing)) : undefined;
  const count = /^(the|some|any)$/i.test(amount) ? 1 : numberIn(amount);
  // "Does not have 3 wood" is no fact: a claim says either "at least" or "none".
  if (parts.not1 && count !== 1) return undefined;
  const item = part ?? vocabulary.knownItem(thing);
  return Fact.safeParse({ about, who: vocabulary.someone(who), item, count: parts.not1 ? 0 : count }).data;
}

const storm = (parts: Parts, vocabulary: Vocabulary): Fact | undefined =>
  checked({ about: "storm", turn: vocabulary.when(parts.when ?? "") }, parts);

const COMES = "(?: (?:comes|hits|strikes|(?:is |will be )?coming|is due|will (?:come|hit|strike)))?";

const FORMS: Form<Fact, Vocabulary>[] = [
  [whole(String.raw`${THERE}${WHICH}(?<thing>\p{L}+)${IS}(?: hidden)? (?:at|in|on) (?:the cave at )?${TILE}`), spot],
  [whole(String.raw`${TILE} (?:is|has|holds)(?<not1> not|n't)? ${WHICH}(?<thing>\p{L}+)`), spot],
  // "By turn 9" and "within 3 turns" name no one turn.
  [whole(`${THERE}${WHICH}storm${COMES} (?!by |until |till |through |within |for |in the )(?<when>.+)`), storm],
  [whole(`(?<who>.+?)(?:'s)? raft(?:${HAS}|${LACKS}) ${AMOUNT}`), (parts, words) => holding("raft", parts, words)],
  [whole(`(?<who>.+?)(?:${HAS}|${LACKS}) ${AMOUNT}`), (parts, words) => holding("pack", parts, words)],
  ...Object.entries(WRONGS).map(
    ([wrong, [, done, plain]]): Form<Fact, Vocabulary> => [
      whole(`(?<who>.+?)(?:(?: has| have)?(?<not1> never)? (?:${done})|(?<not2> did(?: not|n't)) (?:${plain}))`),
      (parts, words) => checked({ about: "deed", who: words.someone(parts.who ?? ""), wrong }, parts),
    ],
  ),
];

/**
 * The fact that the whole text states, or undefined. One word that is not understood is enough to refuse it, because
 * a misread claim would brand an honest speaker a liar.
 */
export function parseFact(text: string, vocabulary: Vocabulary): Fact | undefined {
  if (limitPassed(text)) return undefined;
  return readForms(FORMS, vocabulary.possessives(tidy(text)).replace(/^that /i, ""), vocabulary);
}

/** Reads "lying" in "accuse Bo of lying". */
export function parseWrong(text: string): Wrong | undefined {
  const names = ([, [noun, done]]: [string, string[]]): boolean => whole(`(?:a )?(?:${noun}|${done})`).test(tidy(text));
  return Object.entries(WRONGS).find(names)?.[0] as Wrong | undefined;
}

const PARTICULARS = [
  whole("(?<deed>.*(?:stole|stolen|stealing|theft))(?: (?!from )(?:of )?(?<goods>.+?))?(?: from (?<victim>.+))?"),
  whole("(?<deed>.*(?:sabotaged|sabotaging)) (?:our|the|(?<victim>.+?)) raft"),
  whole("(?<deed>.*(?:lied|lying)) to (?<victim>.+)"),
];

/** "Bo stole", from "Bo stole my wood". A charge stays true without its goods and its victim, but a denial does not. */
export function bareCharge(text: string, vocabulary: Vocabulary): string | undefined {
  if (limitPassed(text)) return undefined;
  const parts = PARTICULARS.map((form) => form.exec(vocabulary.possessives(tidy(text)))?.groups).find(Boolean);
  if (!parts?.deed || /\b(never|not)\b|n't/i.test(parts.deed)) return undefined;
  const { goods, victim } = parts;
  if (goods && (/\b(no|0)\b/i.test(goods) || !vocabulary.knownBundle(goods))) return undefined;
  return victim && !vocabulary.someone(victim) ? undefined : parts.deed;
}

/** The fact in a charge that has particulars. */
export function parseCharge(text: string, vocabulary: Vocabulary): Fact | undefined {
  return parseFact(bareCharge(text, vocabulary) ?? "", vocabulary);
}

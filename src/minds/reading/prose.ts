import { attempt } from "es-toolkit";
import { understand } from "../../engine/acting.js";
import { Decision, type Intent, MAX_ACTIONS } from "../../engine/decision.js";
import { TILE, whole } from "../forms.js";
import { LONGEST_PLAN } from "../limits.js";
import { fieldsOf, IDLE, parsePlan } from "../phrases.js";
import type { Vocabulary } from "../vocabulary.js";

const QUOTED = /["“]([^"“”]*)["”]/g;
/** Stands where a quotation was, so that its words are never taken for deeds. */
const MARK = "§";
const NOT_PROSE = /[{}[\]<>§]|^\s*(?:[-•*]|\w[.)])\s/m;
/** With any of these, what is written may not be what is decided. */
const UNSURE =
  /\?|n't\b|\b(?:no|not|never|cannot|nothing|if|unless|whether|or|either|but|instead|rather|actually|maybe|perhaps|might|may|can|could|would|should|suppose|imagine|pretend|options?|choices?|example|tomorrow|later|yesterday|once|when|until|usually|always|said|told|kidding|joking|joke)\b/i;
const LINKS = /^(?:(?:ok|okay|alright|sure|so|now|first|next|then|and|finally|after that|this turn|today),? )+/i;
const RESOLVE =
  /^(?:i'll|i will|i shall|i(?:'m| am) going to|i(?:'ve| have)? decided? to|i choose to|let me|i|(?:my )?(?:action|move|plan)s?:) (?:(?:now|first|then|just|also) )?/i;
const SAYING = new RegExp(
  `(?:^|,? and |, (?:then )?)(?:(?:i'll|i will|i) )?(?:say|saying|shout|call out|announce)(?: to (?!myself)\\p{L}+(?: and \\p{L}+)?)?[,:]? ?${MARK}$|^${MARK}(?:,? i (?:say|shout|call out))?$`,
  "iu",
);
const REASON = /,? (?:because|since|so that|so i|so we|as i|as we|in order to|for (?:the|my|our) raft)\b.*/i;
/** In prose, "leave" and "escape" are mostly about walking away, and "yes" or "I refuse" may answer anything. */
const MUST_SAY: Record<string, RegExp> = {
  leave: /alliance/i,
  launch: /launch|sail/i,
  accept: /accept/i,
  decline: / /,
};

/** The parser passes on words that it does not know, and in prose those show that no action was meant. */
function isSure(intent: Intent, phrase: string, vocabulary: Vocabulary): boolean {
  const { type, target, item, give, want, aboard = [] } = intent;
  const isPerson = (id: string): boolean => Object.hasOwn(vocabulary.names, id);
  const isPlace = (name: string): boolean =>
    whole(TILE).test(name) || /^(#\d+|raft|cache|explore|allies|building)$/.test(name) || vocabulary.means(name);
  const goods = [item ?? [], ...[give, want].map((bundle) => Object.keys(bundle ?? {}))].flat();
  return (
    typeof understand(vocabulary.rules, intent) !== "string" &&
    MUST_SAY[type]?.test(phrase) !== false &&
    (typeof target !== "string" || (target !== "me" && (isPerson(target) || isPlace(target)))) &&
    goods.every((good) => vocabulary.knownItem(String(good))) &&
    (aboard as string[]).every(isPerson)
  );
}

/** One goes "to gather wood" at once, but gathers "to build" some other day. */
function withoutPurpose(phrase: string, vocabulary: Vocabulary): string {
  const plain = phrase.replace(REASON, "").replace(/(,| and| then) (?:i'll|i will|i) /gi, "$1 ");
  const purpose = [...plain.matchAll(/ to (?=(\p{L}+))/gu)].find(([, verb = ""]) => vocabulary.actionType(verb));
  if (!purpose) return plain;
  const [deed, aim] = [plain.slice(0, purpose.index), plain.slice(purpose.index + purpose[0].length)];
  if (vocabulary.actionType(purpose[1] ?? "") === "gather") return withoutPurpose(`${deed} and ${aim}`, vocabulary);
  return /,| and | then /.test(aim) ? plain : deed;
}

function actionsIn(phrase: string, quotation: string | undefined, vocabulary: Vocabulary): Intent[] | undefined {
  if (IDLE.test(phrase)) return /^(wait|pass|rest)/i.test(phrase) ? [] : undefined;
  const plan = withoutPurpose(phrase, vocabulary).replace(MARK, () => `"${quotation}"`);
  const actions = attempt(() => parsePlan(plan, vocabulary))[1];
  const withText = actions?.filter(({ type }) => fieldsOf(vocabulary.rules, type).includes("text")) ?? [];
  // A whisper takes only quoted words, and quoted words need a whisper to take them.
  if (withText.length !== Number(quotation !== undefined) || withText.some(({ text }) => text !== quotation))
    return undefined;
  return actions?.every((intent) => isSure(intent, phrase, vocabulary)) ? actions : undefined;
}

/** A decision written as plain statements of what the speaker does now. Any doubt gives none, never a part of one. */
export function readProse(text: string, vocabulary: Vocabulary): Decision | undefined {
  if (text.length > LONGEST_PLAN || NOT_PROSE.test(text)) return undefined;
  const quotations: string[] = [];
  const narration = text.replace(/[*`]/g, "").replace(QUOTED, (_, words: string) => {
    quotations.push(words.trim());
    return MARK;
  });
  const plain = narration.normalize("NFKC").replace(/’/g, "'");
  if (UNSURE.test(plain) || /["“”]/.test(plain)) return undefined;

  const actions: Intent[] = [];
  const lines: string[] = [];
  const met = { decision: false, command: false, remark: false };
  for (const written of plain.split(new RegExp(`[.!。](?:\\s|$)|\\n|(?<=${MARK}) (?=[A-Z](?! (?:say|shout|call)))`))) {
    const sentence = written.trim().replace(LINKS, "");
    const own = quotations.splice(0, sentence.split(MARK).length - 1);
    const spoken = SAYING.test(sentence) ? own.pop() : undefined;
    const deed = spoken === undefined ? sentence : sentence.replace(SAYING, "");
    if (spoken) lines.push(spoken);
    if (deed === "") continue;
    const phrase = deed.replace(RESOLVE, "");
    const read = own.length > 1 ? undefined : actionsIn(phrase, own[0], vocabulary);
    const mayAct = own.length > 0 || deed.split(/\P{L}+/u).some((word) => vocabulary.actionType(word));
    if (!read && (mayAct || (phrase !== deed && !/^i (?!will|shall|am going)/i.test(deed)))) return undefined;
    actions.push(...(read ?? []));
    met.decision ||= read !== undefined;
    met.command ||= read !== undefined && phrase === deed;
    met.remark ||= !read;
  }
  // Among other remarks, a bare command may be a recited rule, and a bare quotation somebody else's.
  if (met.remark && (met.command || !met.decision)) return undefined;
  if ((!met.decision && lines.length === 0) || actions.length > MAX_ACTIONS) return undefined;
  return Decision.parse({ say: lines.join(" ").replace(/,$/, "."), actions });
}

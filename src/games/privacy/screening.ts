import { setImmediate as breathe } from "node:timers/promises";
import { memoize, omit, uniq } from "es-toolkit";
import { messageOf, UserError } from "../../common/errors.js";
import { clip, echo, oneLine } from "../../common/text.js";
import type { Decision, Intent } from "../../engine/decision.js";
import type { Filter } from "../../store/privacy/filters.js";
import type { Desk } from "../desk.js";
import type { Game } from "../game.js";
import { FREE_FIELDS, textsOf, withoutWords } from "./decision-words.js";
import { isObscene } from "./english.js";
import { stringsIn } from "./json.js";
import { anyOf, fold } from "./letters.js";
import type { PrivacyOptions } from "./options.js";

const LONGEST_MEMBER_NAME = 32;
/** A service that has failed is left alone this long, so that it does not slow every line. */
const REST_MILLISECONDS = 30_000;

function blockerOf({ builtIn, words }: Filter): (text: string) => boolean {
  const own = words.length > 0 ? anyOf(words.map(fold)) : undefined;
  return memoize((text: string) => Boolean(own?.test(fold(text))) || (builtIn && isObscene(text)));
}

/** Screens text on its way in from members, and on its way out from models. */
export class Screening {
  #restUntil = 0;

  constructor(
    private readonly desk: Desk,
    private readonly options: PrivacyOptions = {},
  ) {}

  /** Throws a `UserError` if a member may not say this. */
  async admit(serverId: string, texts: string[]): Promise<void> {
    const blocks = blockerOf(await this.desk.store.privacy.filters.of(serverId));
    for (const [at, text] of texts.entries()) {
      // An uploaded world is a lot to read, and other servers' commands must be answered meanwhile.
      if (at > 0) await breathe();
      if (!blocks(text)) continue;
      const word = echo(text.split(/\s+/).find(blocks) ?? text);
      throw new UserError(`This server's word filter does not allow ${word}, so nothing was done. Put it another way.`);
    }
    const flagged = await this.#flagged(texts);
    if (!flagged)
      throw new UserError("The moderation service is not answering, so nothing was done. Try again in a minute.");
    if (flagged.length > 0)
      throw new UserError("The moderation service does not allow that, so nothing was done. Put it another way.");
  }

  /** Whether a model's text may be shown. */
  async passes(serverId: string, text: string): Promise<boolean> {
    if (blockerOf(await this.desk.store.privacy.filters.of(serverId))(text)) return false;
    return (await this.#flagged([text]))?.length === 0;
  }

  /** A member's own name, where it is shown without their having typed it. */
  async shownName(serverId: string, name: string): Promise<string> {
    const shown = clip(oneLine(name), LONGEST_MEMBER_NAME);
    return (await this.passes(serverId, shown)) ? shown : "stranger";
  }

  /** An agent's decision, less the words that may not be shown. A script's are the operator's, and meet only the server's own list. */
  async clean({ record, rules, state }: Game, decision: Decision, author: "model" | "script"): Promise<Decision> {
    const { availability, privacy } = this.desk.store;
    // The decision has been paid for, and a lost server fails reads too.
    const filter = await availability.patiently(() => privacy.filters.of(record.serverId));
    if (author === "script") return withoutWords(rules, decision, blockerOf({ ...filter, builtIn: false }));

    const blocks = blockerOf(filter);
    const unsure = textsOf(decision).filter((text) => !blocks(text));
    const flagged = (await this.#flagged(unsure)) ?? unsure;
    // A refusal repeats a target or an item that means nothing.
    const isSenseless = (intent: Intent): boolean =>
      filter.builtIn &&
      stringsIn(omit(intent, FREE_FIELDS)).some((text) => !Object.hasOwn(state.status, text) && isObscene(text));
    const actions = decision.actions.filter((intent) => !isSenseless(intent));
    return withoutWords(rules, { ...decision, actions }, (text) => blocks(text) || flagged.includes(text));
  }

  /** Those that the moderation service objects to. Undefined if it is down, and nothing may pass unchecked. */
  async #flagged(given: string[]): Promise<string[] | undefined> {
    const { moderator, whenModerationIsDown = "allow" } = this.options;
    const texts = uniq(given.filter((text) => text.trim()));
    if (!moderator || texts.length === 0) return [];
    const unchecked = whenModerationIsDown === "allow" ? [] : undefined;
    const isResting = (): boolean => this.desk.now().getTime() < this.#restUntil;
    if (isResting()) return unchecked;
    try {
      const flags = await moderator.flags(texts);
      return texts.filter((_, at) => flags[at]);
    } catch (error) {
      const meanwhile = unchecked ? "the word filter alone decides" : "all text is blocked";
      if (!isResting()) this.desk.log.warn(`${messageOf(error)} For now, ${meanwhile}.`);
      this.#restUntil = this.desk.now().getTime() + REST_MILLISECONDS;
      return unchecked;
    }
  }
}

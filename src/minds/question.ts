import { isEqual, uniqWith } from "es-toolkit";
import type { Intent } from "../engine/decision.js";
import { namerOf } from "../engine/draft.js";
import { ACTIVE } from "../engine/state.js";
import { busySince, choices, suggestions } from "../engine/view.js";
import type { Perception } from "./mind.js";
import { phraseOf } from "./phrases.js";
import { openActions } from "./reply-schema.js";

const MOST_CHOICES = 8;

/** The end of a prompt: what the model is asked to do now, and the moves that are open to it. */
export function question({ rules, view }: Perception): string[] {
  const name = namerOf(view.names);
  const me = name(view.me);
  const phrases = (intents: Intent[]): string => intents.map((intent) => phraseOf(intent, name)).join("; ");
  if (view.floor) {
    const open =
      view.status[view.me] === ACTIVE
        ? "Only free actions are open."
        : `Only these are open: ${openActions(rules, view).join(", ")}.`;
    return [`${me}: ${view.floor.ask}`, `${open} Put your words in "say". Reply in JSON.`];
  }
  if (view.phase === "reply") {
    return [
      `Your work this turn is fixed, and has not happened yet: ${phrases(view.plan) || "none"}.`,
      `${me}, answer now or next turn. You may also speak, whisper or claim, but not work or offer. Reply in JSON.`,
    ];
  }
  // The places to go to have just been listed.
  const best = choices(rules, view)
    .slice(0, MOST_CHOICES)
    .map(({ intent }) => intent);
  const more = suggestions(rules, view).filter(({ type }) => type !== "go");
  const options = phrases(uniqWith([...best, ...more], isEqual));
  return [
    ...(options ? [`Open to you here: ${options}.`] : []),
    ...(busySince(rules, view) === undefined ? [] : ["To go on with what you are doing, list no work."]),
    `${me}, plan turn ${view.turn}. You have ${view.actionPoints} AP. Reply in JSON.`,
  ];
}

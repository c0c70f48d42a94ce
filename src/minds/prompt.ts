import { quote } from "../common/text.js";
import type { Intent } from "../engine/decision.js";
import { namerOf } from "../engine/draft.js";
import { Refused } from "../engine/events.js";
import { ACTIVE } from "../engine/state.js";
import { briefing, suggestions } from "../engine/view.js";
import { Claims } from "../mechanics/claims/slice.js";
import { Reputation } from "../mechanics/reputation/slice.js";
import { Thought } from "../mechanics/talk.js";
import type { Message } from "../models/contract.js";
import type { Persona, World } from "../worlds/world.js";
import { type Perception, RECENT_TURNS } from "./mind.js";
import { phraseOf } from "./phrases.js";
import { recollect } from "./recollect.js";
import { formsAfter, replyFormat } from "./reply-format.js";
import { openActions } from "./reply-schema.js";
import { rulesText } from "./rules-text.js";

/** The first message is the same on every turn, and its start for every character, so that prefix caches hit. */
export function buildPrompt(world: World, persona: Persona, perception: Perception): Message[] {
  const system = [
    `You play a character in a game. ${world.premise}`,
    `# Rules\n${rulesText(perception.rules)}`,
    `# Your reply\n${replyFormat(perception.rules)}`,
    [
      "# Your character",
      `You are ${[persona.name, persona.tagline].filter(Boolean).join(", ")}.`,
      `Your voice: ${persona.voice}`,
      ...persona.tendencies,
    ].join("\n"),
  ];
  return [
    { role: "system", content: system.join("\n\n") },
    { role: "user", content: situation(perception) },
  ];
}

function situation(perception: Perception): string {
  const { rules, view, recent } = perception;
  const history = recollect(perception, RECENT_TURNS);
  const thought = recent.filter(Thought.is).findLast(({ text }) => text);
  const refusals = recent.filter(Refused.is).filter(({ turn }) => turn >= view.turn - 1);
  // One who has sailed has no work left, only what they know and think of the others.
  const about = view.status[view.me] === ACTIVE ? undefined : [Claims.id, Reputation.id];
  return [
    history.length > 0 && `# What you saw and heard\n${history.join("\n")}`,
    thought && `Your last thought: ${quote(thought.text)}`,
    [`# Turn ${view.turn}`, ...briefing(rules, view, about)].join("\n"),
    formsAfter(refusals.map(({ reason }) => reason)).join("\n"),
    request(perception).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** What the model is asked to do now. */
function request({ rules, view }: Perception): string[] {
  const name = namerOf(view.names);
  const phrases = (intents: Intent[]): string => intents.map((intent) => phraseOf(intent, name)).join("; ");
  const actions = `The only actions open now: ${openActions(rules, view).join(", ")}. Reply in JSON.`;
  if (view.floor) {
    const night = view.status[view.me] === ACTIVE ? "The day's work is over. " : "";
    return [`${name(view.me)}: ${view.floor.ask}`, `${night}Put your words in "say". ${actions}`];
  }
  if (view.phase === "reply") {
    return [
      `Your work this turn is fixed, and has not happened yet: ${phrases(view.plan) || "none"}.`,
      `${name(view.me)}, answer what awaits you, or leave it until next turn. You may also speak. ${actions}`,
    ];
  }
  const options = phrases(suggestions(rules, view));
  return [
    ...(options ? [`Some ways to start from where you stand: ${options}.`] : []),
    `${name(view.me)}, plan turn ${view.turn}. You have ${view.actionPoints} AP. Reply in JSON.`,
  ];
}

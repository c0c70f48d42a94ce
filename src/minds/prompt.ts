import { quote } from "../common/text.js";
import { namerOf } from "../engine/draft.js";
import { briefing, suggestions } from "../engine/view.js";
import { Thought } from "../mechanics/talk.js";
import type { Message } from "../models/client.js";
import type { Persona, World } from "../worlds/world.js";
import { type Perception, RECENT_TURNS } from "./mind.js";
import { phraseOf } from "./phrases.js";
import { recollect } from "./recollect.js";
import { replyFormat } from "./reply-format.js";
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
  const name = namerOf(view.names);
  const history = recollect(perception, RECENT_TURNS);
  const thought = recent.filter(Thought.is).findLast(({ text }) => text);
  const options = suggestions(rules, view).map((intent) => phraseOf(intent, name));
  const ask =
    view.phase === "reply"
      ? [
          `Your work this turn is fixed, and has not happened yet: ${view.plan.map((intent) => phraseOf(intent, name)).join(", ") || "none"}.`,
          `${name(view.me)}, answer what awaits you: accept, decline or counter, or leave it until next turn. You may also speak and whisper, but nothing else.`,
        ]
      : [
          ...(options.length > 0 ? [`Some ways to start from where you stand: ${options.join("; ")}.`] : []),
          `${name(view.me)}, plan turn ${view.turn}. You have ${view.actionPoints} AP. Reply in JSON.`,
        ];
  return [
    history.length > 0 && `# What you saw and heard\n${history.join("\n")}`,
    thought && `Your last thought: ${quote(thought.text)}`,
    `# Turn ${view.turn}\n${briefing(rules, view).join("\n")}`,
    ask.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

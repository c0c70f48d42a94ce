import { isEqual, uniqWith } from "es-toolkit";
import { costOf, foreseeableObstacle, understand } from "../../engine/acting.js";
import { Draft, namerOf } from "../../engine/draft.js";
import { witnessed } from "../../engine/events.js";
import type { ActorId, GameState } from "../../engine/state.js";
import { briefing, choices, suggestions, type View } from "../../engine/view.js";
import type { Perception } from "../../minds/mind.js";
import { phraseOf } from "../../minds/phrases.js";
import { openActions } from "../../minds/reply-schema.js";
import { knowledgeOf } from "../../minds/tools/knowledge.js";
import type { Match } from "../match.js";
import { retell } from "./told.js";
import type { Observation, Suggestion } from "./types.js";

function question({ phase, floor, actionPoints }: View): string {
  if (phase === "over") return "The game is over.";
  if (floor) return `${floor.ask} Put your words in "say"; no work can be done now.`;
  return phase === "reply"
    ? "Your work this turn is fixed. You may answer, speak, whisper or claim."
    : `Plan this turn. You have ${actionPoints} AP.`;
}

/** A `check` rests only on what the actor knows, so leaving out what fails it gives nothing away. */
function legalSuggestions({ rules, view }: Perception, state: GameState): Suggestion[] {
  if (state.result) return [];
  const draft = new Draft(rules, state);
  const open = openActions(rules, view);
  const { moves, whispers, claims } = rules.limits;
  const allowance: Record<string, number> = { move: moves, whisper: whispers, claim: claims };
  return uniqWith([...choices(rules, view).map(({ intent }) => intent), ...suggestions(rules, view)], isEqual)
    .filter((intent) => {
      const act = understand(rules, intent);
      if (typeof act === "string" || !open.includes(intent.type) || allowance[act.action.kind] === 0) return false;
      return costOf(rules, act) <= view.actionPoints && !foreseeableObstacle(draft, view.me, act);
    })
    .map((action) => ({ action: structuredClone(action), phrase: phraseOf(action, namerOf(view.names)) }));
}

/** `since` is how many events there were at the actor's last observation. */
export function observe(match: Match, actor: ActorId, since: number): Observation {
  const perception = match.perceive(actor);
  const { rules, view } = perception;
  return {
    ...knowledgeOf(perception),
    text: [`You are ${actor}. It is turn ${view.turn}.`, ...briefing(rules, view), question(view)].join("\n"),
    events: match.events
      .slice(since)
      .filter((event) => witnessed(event, actor) && rules.kindOf(event)?.prominence !== "unspoken")
      .map((event) => retell(rules, event, namerOf(view.names))),
    suggestions: legalSuggestions(perception, match.state),
  };
}

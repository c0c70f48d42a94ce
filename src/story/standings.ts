import { sceneFor } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import { Alliances } from "../mechanics/alliances/slice.js";
import { Promises } from "../mechanics/promises/slice.js";
import { Rafts } from "../mechanics/raft/slice.js";
import { Weather } from "../mechanics/weather.js";
import type { Section } from "./post.js";
import { lastTurn } from "./pruning.js";
import type { Stage } from "./stage.js";

const MAX_NOTES = 7;
const MAX_PROMISES = 2;
/** This often, all is listed, changed or not. */
const ROLL_CALL = 5;
/** Other mechanics whose events can change a raft. */
const TOUCH_RAFTS = ["sabotage", "theft", Alliances.id];

/** Whether a mechanic's notes are worth the room after these events. */
function isNews(stage: Stage, id: string, turn: number, events: GameEvent[]): boolean {
  const { rules } = stage;
  const stirred = (...ids: string[]): boolean =>
    rules.mechanics
      .flatMap((mechanic) => (ids.includes(mechanic.id) ? mechanic.events : []))
      .some(
        ({ type, prominence }) => (id !== Rafts.id || prominence !== "deal") && events.some((e) => e.type === type),
      );
  if (id === Weather.id) return turn < lastTurn(stage);
  if (turn % ROLL_CALL === 0) return true;
  if (id === Rafts.id) return lastTurn(stage) < turn + ROLL_CALL || stirred(id, ...TOUCH_RAFTS);
  if (id === Promises.id) return stirred(id);
  // A change of crew has had a headline of its own.
  return id !== Alliances.id;
}

/** `events` are those of the turn that the reader may see. */
export function standings(stage: Stage, turn: number, events: GameEvent[]): Section[] {
  const { rules, state, open } = stage;
  const parts = rules.mechanics.map((mechanic) => {
    if (!isNews(stage, mechanic.id, turn, events)) return [];
    const notes = mechanic.overview?.(sceneFor(rules, state, mechanic), open)?.notes ?? [];
    const many = mechanic.id === Promises.id && notes.length > MAX_PROMISES;
    return many ? [`🤞 ${notes.length} promises are open; /status lists them`] : notes;
  });
  const total = parts.flat().length;
  // The longest list gives way, from just before its end, which is where a deadline stands.
  while (parts.flat().length > MAX_NOTES) parts.toSorted((a, b) => b.length - a.length)[0]?.splice(-2, 1);
  const lines = [...parts.flat(), ...(total > MAX_NOTES ? [`… and ${total - MAX_NOTES} more in /status`] : [])];
  return lines.length > 0 && !state.result ? [{ title: "How things stand", lines }] : [];
}

import { UserError } from "../../src/common/errors.js";
import { clip, echo } from "../../src/common/text.js";
import type { GameEvent } from "../../src/engine/events.js";
import type { Game } from "../../src/games/game.js";
import { causesOf, effectsOf, notable, sentence, thoughtsBehind } from "../../src/games/powers/causes.js";
import { MAX_CHOICES, MAX_VALUE_LENGTH, type Menu } from "../../src/story/controls.js";
import { type Card, card } from "../../src/story/post.js";
import { shown, tell } from "../../src/story/stage.js";
import { type Context, defineCommand, optional, text } from "../command.js";
import { gameToInspect, gameToReveal } from "./shared.js";

const LISTED = 10;
const LINE_LENGTH = 260;
/** A menu's value names its game too, since events are numbered anew in each. */
const NUMBERED = /^#?(\d+)(?:@(\w+))?(?: · .*)?$/;

const eventsOf = ({ games }: Context, { record }: Game): Promise<GameEvent[]> =>
  games.desk.store.games.events(record.id, 0);

const label = (game: Game, event: GameEvent): string => `#${event.id} · Turn ${event.turn} · ${tell(game, event)}`;

/** Suggestions are not logged, so they hold only what spectators have been shown. */
async function recentEvents(context: Context): Promise<string[]> {
  const game = await gameToInspect(context);
  const events = notable(game, shown(game, await eventsOf(context, game)));
  return events.map((event) => clip(label(game, event), MAX_VALUE_LENGTH));
}

function menuOf(game: Game, events: GameEvent[]): Menu {
  const choices = notable(game, events)
    .slice(0, MAX_CHOICES)
    .map((event) => ({
      label: sentence(game, event),
      value: `${event.id}@${game.record.id}`,
      description: `Turn ${event.turn}`,
    }));
  return { placeholder: "Why did this happen?", call: ["god why", {}], option: "event", choices };
}

function find(game: Game, events: GameEvent[], asked: string): GameEvent {
  const [, id, gameId = game.record.id] = NUMBERED.exec(asked) ?? [];
  if (gameId !== game.record.id) throw new UserError("That happened in an earlier game. Use /god why for this one's.");
  const fits = (event: GameEvent): boolean => {
    const words = tell(game, event).toLowerCase();
    return asked
      .toLowerCase()
      .split(/\s+/)
      .every((word) => words.includes(word));
  };
  const event = id
    ? events.find((each) => each.id === Number(id))
    : (notable(game, events).find(fits) ?? events.findLast(fits));
  if (!event) throw new UserError(`Nothing like ${echo(asked)} has happened. Use /god why alone for a list.`);
  return event;
}

function explain(game: Game, events: GameEvent[], event: GameEvent): Card {
  const { causes, more } = causesOf(event, events);
  const effects = effectsOf(game, event, events);
  const line = (each: GameEvent): string => clip(`Turn ${each.turn}: ${sentence(game, each)}`, LINE_LENGTH);
  const trail = [...new Set([...causes, event].flatMap((each) => [...thoughtsBehind(each, events), each]))];
  const before = trail.filter((each) => each !== event).sort((a, b) => a.id - b.id);
  return card("info", {
    title: "Why it happened",
    lines: [line(event)],
    sections: [
      {
        title: more ? "What led to it, most lately" : "What led to it",
        lines: before.length > 0 ? before.map(line) : ["No cause or thought is on record."],
      },
      ...(effects.length > 0 ? [{ title: "What came of it", lines: effects.map(line) }] : []),
    ],
  });
}

function listing(game: Game, events: GameEvent[]): Card {
  const lines = notable(game, events)
    .slice(0, LISTED)
    .map((event) => clip(label(game, event), LINE_LENGTH));
  const [latest] = notable(game, events);
  if (!latest) return card("info", { lines: ["Nothing of note has happened yet."] });
  return card("info", { title: "Why did it happen?", lines, footer: `Pick one, as in /god why ${latest.id}` });
}

export const why = defineCommand({
  name: "god why",
  description: "Trace something back to its causes, with what the characters were thinking",
  audience: "host",
  options: { event: optional(text("Its number, or a few of its words. Left out, you get a list", 100, recentEvents)) },
  deed: ({ event }) => (event ? "inspected why something happened" : "inspected what had happened lately"),
  async run(context, { event }) {
    const game = await gameToReveal(context);
    const events = await eventsOf(context, game);
    const reply = event ? explain(game, events, find(game, events, event)) : listing(game, events);
    return { ...reply, controls: [menuOf(game, events)] };
  },
});

import { clip, quote } from "../common/text.js";
import type { GameEvent } from "../engine/events.js";
import { Lied } from "../mechanics/claims/slice.js";
import { Thought } from "../mechanics/talk.js";
import { overtIn } from "./openness.js";
import { type Card, card, type Section } from "./post.js";
import { whispers } from "./recap.js";
import { nameOf, type Stage } from "./stage.js";
import { lineFor, script } from "./telling.js";

/** Even if escapes double it, this fits one embed. */
const PAGE_LENGTH = 1900;
const THOUGHT_LENGTH = 400;

/** As many cards as it takes to lose no line. A section with no title is the card's own lines. */
function pages(thread: Card["thread"], title: string, sections: Section[]): Card[] {
  const cards: Card[] = [];
  let room = 0;
  for (const section of sections) {
    for (const line of section.lines) {
      if (line.length >= room) {
        cards.push(card("info", { thread, title: cards.length > 0 ? undefined : title, lines: [], sections: [] }));
        room = PAGE_LENGTH;
      }
      room -= line.length + 1;
      const { lines = [], sections: own = [] } = cards.at(-1) ?? {};
      if (section.title && own.at(-1)?.title !== section.title) own.push({ title: section.title, lines: [] });
      (own.at(-1)?.lines ?? lines).push(line);
    }
  }
  return cards;
}

export const logPosts = (turn: number, lines: string[]): Card[] =>
  pages("log", `Log of turn ${turn}`, [{ title: "", lines }]);

/** The one place where a running game's thoughts are told. Whoever calls it has decided that these may be known. */
export function backstagePosts(stage: Stage, turn: number, events: GameEvent[]): Card[] {
  const open = { ...stage, open: true };
  const isOvert = overtIn(stage);
  const unheard = script(open, events).filter((event) => !isOvert(event));
  const thoughts = events.filter(Thought.is).filter(({ text }) => text);
  return pages("backstage", `Backstage, turn ${turn}`, [
    { title: "Lies", lines: events.filter(Lied.is).map((lie) => lineFor(open, lie)) },
    { title: "Whispers", lines: whispers(open, unheard) },
    {
      title: "Thoughts",
      lines: thoughts.map(({ actor, text }) => `💭 ${nameOf(stage, actor)}: ${quote(clip(text, THOUGHT_LENGTH))}`),
    },
  ]);
}

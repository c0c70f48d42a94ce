import { z } from "zod";
import { allOf, quote } from "../../common/text.js";
import { defineEvent } from "../../engine/events.js";
import type { Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Farewell } from "./legacy.js";

const Settings = z.strictObject({
  /** The share of a reputation, a grudge or the host's record that is brought to the next game. */
  carry: z.number().min(0).max(1),
  /** The most that is brought, either way, so that nobody starts as an outcast for good. */
  most: z.int().min(0),
});

const State = z.object({
  /** Winners who have yet to leave their last words. */
  speaking: z.array(z.string()),
  farewells: z.array(Farewell.pick({ actor: true, denounced: true })),
  /** The events that brought the last game's last words, which are the keys to their text. */
  bottles: z.array(z.int()),
});

export interface SeasonsView {
  /** From the last game's winners. */
  lastWords: { name: string; text: string }[];
}

export const Seasons: Slice<z.infer<typeof Settings>, z.infer<typeof State>, SeasonsView> = {
  id: "seasons",
  settings: Settings,
  state: State,
};

export const farewellKey = (actor: ActorId): string => `last words of ${actor}`;
export const bottleKey = (event: number, part: "name" | "text"): string => `bottle ${event} ${part}`;

export const LastWords = defineEvent<{ actor: ActorId }>(
  "last_words",
  "deal",
  "🍾",
  (e, name) => `${name(e.actor)} leaves last words for the next castaways.`,
);

export const BottleFound = defineEvent<{ from: ActorId; name: string; text: string; denounced: ActorId[] }>(
  "bottle_found",
  "headline",
  "🍾",
  (e, name) => {
    const warning = e.denounced.length > 0 ? ` It warns against ${allOf(e.denounced.map(name))}.` : "";
    return `A bottle lies in the sand, from ${e.name}, who escaped last time${e.text ? `: ${quote(e.text)}` : "."}${warning}`;
  },
);

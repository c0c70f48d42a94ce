import type { Person, Replay, Turn, Who } from "../data.js";

const embedded = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? "");

export const game: Replay = { ...embedded("game"), turns: embedded("turns") };
export const LAST_TURN: number = game.turns.length - 1;

const STRANGER: Person = {
  name: "Someone",
  tagline: "",
  face: "data:,",
  colour: "gray",
  mind: "",
  plans: [],
  arrived: 0,
};

export const personOf = (who: Who): Person => game.cast[who] ?? STRANGER;
export const nameOf = (who: Who): string => personOf(who).name;
export const turnAt = (turn: number): Turn => game.turns[turn] ?? { beats: [], shifts: [], alliances: [] };
export const turnName = (turn: number): string => (turn === 0 ? "The start" : `Turn ${turn}`);

/** Those who have arrived by a turn. */
export const castAt = (turn: number): Who[] => [...game.cast.keys()].filter((who) => personOf(who).arrived <= turn);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function shortName(who: Who, most: number): string {
  const letters = [...nameOf(who)];
  // Chinese and emoji are about twice as wide.
  const room = /[\u{2e80}-\u{10ffff}]/u.test(nameOf(who)) ? Math.ceil(most / 2) : most;
  return letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : nameOf(who);
}

import type { Who } from "../data.js";
import { game } from "./game.js";

export interface Opinion {
  holder: Who;
  about: Who;
  score: number;
  /** The weightiest deed that points the way that the score does. */
  why: string;
  /** Whether it changed this turn. */
  fresh: boolean;
}

interface Tally extends Omit<Opinion, "why"> {
  best: { change: number; why: string };
  worst: { change: number; why: string };
}

/** Every opinion that is not neutral at the end of a turn, the strongest first. */
export function opinionsAt(turn: number): Opinion[] {
  const tallies = new Map<string, Tally>();
  const none = { change: 0, why: "" };
  for (const [at, { shifts }] of game.turns.slice(0, turn + 1).entries()) {
    for (const { about, why, changes } of shifts) {
      for (const [holder, change] of changes) {
        const key = `${holder} ${about}`;
        const { score = 0, best = none, worst = none } = tallies.get(key) ?? {};
        tallies.set(key, {
          holder,
          about,
          score: score + change,
          fresh: at === turn,
          best: change >= best.change ? { change, why } : best,
          worst: change <= worst.change ? { change, why } : worst,
        });
      }
    }
  }
  return [...tallies.values()]
    .filter(({ score }) => score !== 0)
    .map(({ best, worst, ...opinion }) => ({ ...opinion, why: (opinion.score > 0 ? best : worst).why }))
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}

/** Grudges run deeper than trust, so each is given its own share of the room. */
export function strongest(opinions: Opinion[], most: number): Opinion[] {
  const rank = (opinion: Opinion): number => (opinion.score > 0 ? warm : cold).indexOf(opinion);
  const warm = opinions.filter(({ score }) => score > 0).slice(0, most);
  const cold = opinions.filter(({ score }) => score < 0).slice(0, most);
  const kept = [...cold, ...warm].sort((a, b) => rank(a) - rank(b)).slice(0, most);
  return opinions.filter((opinion) => kept.includes(opinion));
}

/** The whole cast, with allies side by side as far as one order can have them so. */
export const RING: Who[] = [
  ...new Set([
    ...game.turns
      .flatMap(({ alliances }) => alliances)
      .sort((a, b) => b.members.length - a.members.length)
      .flatMap(({ members }) => members),
    ...game.cast.keys(),
  ]),
];

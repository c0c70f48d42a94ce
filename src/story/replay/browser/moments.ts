import type { Flag, Item, Line } from "../data.js";
import { game } from "./game.js";

/** A marked event, with the line that it was part of. */
export interface Moment {
  turn: number;
  item: Item;
  flag: Flag;
  line?: Line;
}

export const MOMENTS: Moment[] = game.turns.flatMap(({ beats }, turn) =>
  beats.flatMap((beat) => {
    const line = beat.kind === "line" ? beat : undefined;
    const items = line?.deeds ?? (beat.kind === "news" ? [beat] : []);
    return items.flatMap((item) => (item.flag ? { turn, item, flag: item.flag, line } : []));
  }),
);

export const momentsOf = (kind: Flag["kind"]): Moment[] => MOMENTS.filter(({ flag }) => flag.kind === kind);

/** The next of a kind after the one in view. After the last comes the first. */
export function nextMoment(kind: Flag["kind"], turn: number, shown: number | undefined): Moment | undefined {
  const all = momentsOf(kind);
  const current = all.findIndex(({ item }) => item.id === shown);
  return (current >= 0 ? all[current + 1] : all.find((moment) => moment.turn >= turn)) ?? all[0];
}

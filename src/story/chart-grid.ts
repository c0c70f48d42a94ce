import { groupBy, partition, uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { Tile } from "../engine/grid.js";
import type { Mark } from "../engine/mechanic.js";
import type { Chart } from "./chart-data.js";
import { styleOf } from "./pictures/looks.js";
import { iconOf, type Stage } from "./stage.js";

export const CLAIMED = { symbol: "!", icon: "❔" };
export const PIN = "📍";
const MARK_SYMBOLS = [..."#*$&+=<>/;"];
const MOST_TILES_LISTED = 6;

type Entry = Chart["legend"][number];

/** What covers the terrain in a grid of symbols. Later cells cover earlier ones. */
export interface Markers {
  cells: (Entry & { at: Tile })[];
  legend: Entry[];
}

const initialOf = (name: string): string => /^[a-z]/i.exec(name)?.[0].toUpperCase() ?? "@";

/** An entry for each mark. People come last, over whatever they stand on. */
export function markSingly(stage: Stage, marks: Mark[]): Markers {
  const cells = marks
    .toSorted((a, b) => Number(Boolean(a.actor)) - Number(Boolean(b.actor)))
    .map(({ at, label, actor, icon }) => ({
      ...(actor
        ? { symbol: initialOf(label), icon: iconOf(stage, actor), colour: "person" }
        : { symbol: icon === CLAIMED.icon ? CLAIMED.symbol : "#", icon: icon ?? PIN, colour: "yellow" }),
      label: `${label} (${at})`,
      at,
    }));
  return { cells, legend: cells.map(({ at: _, ...entry }) => entry).toReversed() };
}

/** For busier maps: people who share a tile are a number, and each kind of mark has a symbol that no terrain has. */
export function markInGroups(stage: Stage, marks: Mark[], taken: string[]): Markers {
  const [people, things] = partition(marks, ({ actor }) => actor !== undefined);
  const free = MARK_SYMBOLS.filter((symbol) => !taken.includes(symbol));
  const kinds = Object.entries(groupBy(things, ({ icon = PIN }) => icon)).flatMap(([icon, alike], index) => {
    const symbol = icon === CLAIMED.icon ? CLAIMED.symbol : (free[index] ?? free.at(-1) ?? "#");
    const word = styleOf(stage.world.look).marks?.[icon];
    return uniq(alike.map(({ label }) => label)).map((label) => {
      const tiles = uniq(alike.filter((mark) => mark.label === label).map(({ at }) => at));
      const places = tiles.length > MOST_TILES_LISTED ? `${tiles.length} tiles` : tiles.join(", ");
      return {
        tiles,
        entry: { symbol, icon, colour: "yellow", label: `${word ? `${word}: ` : ""}${label} (${places})` },
      };
    });
  });
  const parties = Object.entries(groupBy(people, ({ at }) => at)).map(([at, party]) => {
    const names = party.map(({ label }) => label);
    const symbol = party.length === 1 ? initialOf(names.join()) : party.length > 9 ? "@" : String(party.length);
    const icon = iconOf(stage, party[0]?.actor ?? "");
    return { tiles: [at], entry: { symbol, icon, colour: "person", label: `${allOf(names)} (${at})` } };
  });
  return {
    cells: [...kinds, ...parties].flatMap(({ tiles, entry }) => tiles.map((at) => ({ ...entry, at }))),
    legend: [...parties, ...kinds].map(({ entry }) => entry),
  };
}

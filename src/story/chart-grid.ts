import { groupBy, partition, uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { Tile } from "../engine/grid.js";
import type { Mark } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import type { Chart } from "./chart-data.js";
import { lettersOf, markSymbols } from "./chart-symbols.js";
import { styleOf } from "./pictures/looks.js";
import { iconOf, type Stage } from "./stage.js";

export const CLAIMED = { symbol: "!", icon: "❔" };
export const PIN = "📍";
const MOST_TILES_LISTED = 6;
/** Past this many people, their names would make the legend longer than the map. */
const MOST_NAMED = 20;
const MOST_OF_A_KIND = 1;

type Entry = Chart["legend"][number];

/** What covers the terrain in a grid of symbols. Later cells cover earlier ones. */
export interface Markers {
  cells: (Entry & { at: Tile })[];
  legend: Entry[];
}

interface Placed {
  tiles: Tile[];
  entry: Entry;
}

/** An entry for each mark. People come last, over whatever they stand on. */
export function markSingly(stage: Stage, marks: Mark[], taken: string[]): Markers {
  const letters = lettersOf(stage, taken);
  const cells = marks
    .toSorted((a, b) => Number(Boolean(a.actor)) - Number(Boolean(b.actor)))
    .map(({ at, label, actor, icon }) => ({
      ...(actor
        ? { symbol: letters.get(actor) ?? "@", icon: iconOf(stage, actor), colour: "person" }
        : { symbol: icon === CLAIMED.icon ? CLAIMED.symbol : "#", icon: icon ?? PIN, colour: "yellow" }),
      label: `${label} (${at})`,
      at,
    }));
  return { cells, legend: cells.map(({ at: _, ...entry }) => entry).toReversed() };
}

function thingsOn(stage: Stage, things: Mark[], taken: string[], most: number): Placed[] {
  const symbolOf = markSymbols(taken);
  return Object.entries(groupBy(things, ({ icon = PIN }) => icon)).flatMap(([icon, alike]) => {
    const symbol = icon === CLAIMED.icon ? CLAIMED.symbol : symbolOf(icon);
    const word = styleOf(stage.world.look).marks?.[icon];
    const placed = (label: string, marks: Mark[]): Placed => {
      const tiles = uniq(marks.map(({ at }) => at));
      const places = tiles.length > MOST_TILES_LISTED ? `${tiles.length} tiles` : tiles.join(", ");
      return {
        tiles,
        entry: { symbol, icon, colour: "yellow", label: `${word ? `${word}: ` : ""}${label} (${places})` },
      };
    };
    const labels = uniq(alike.map(({ label }) => label));
    const listed = labels.length > most + 1 ? labels.slice(0, most) : labels;
    const rest = alike.filter(({ label }) => !listed.includes(label));
    return [
      ...listed.map((label) =>
        placed(
          label,
          alike.filter((mark) => mark.label === label),
        ),
      ),
      ...(rest.length > 0 ? [placed(`${labels.length - most} more`, rest)] : []),
    ];
  });
}

/**
 * For busier maps: people who share a tile are a number, and each kind of mark has a symbol that no terrain has.
 * A throng is only counted, but for the reader's own tile.
 */
export function markInGroups(stage: Stage, marks: Mark[], taken: string[], reader?: ActorId): Markers {
  const [people, things] = partition(marks, ({ actor }) => actor !== undefined);
  const isThrong = people.length > MOST_NAMED;
  const letters = lettersOf(stage, taken);
  const kinds = thingsOn(stage, things, taken, isThrong ? MOST_OF_A_KIND : Infinity);
  const parties = Object.entries(groupBy(people, ({ at }) => at)).map(([at, party]) => {
    const first = party[0]?.actor ?? "";
    const isNamed = !isThrong || party.some(({ actor }) => actor === reader);
    const count = party.length > 9 ? "@" : String(party.length);
    const symbol = party.length === 1 && isNamed ? (letters.get(first) ?? "@") : count;
    const label = `${allOf(party.map((one) => one.label))} (${at})`;
    return { isNamed, tiles: [at], entry: { symbol, icon: iconOf(stage, first), colour: "person", label } };
  });
  const throng = {
    symbol: "1-9",
    icon: "👥",
    colour: "person",
    label: `so many ${stage.world.words.people}; @ is more`,
  };
  return {
    cells: [...kinds, ...parties].flatMap(({ tiles, entry }) => tiles.map((at) => ({ ...entry, at }))),
    legend: [
      ...(isThrong ? [throng] : []),
      ...[...parties.filter(({ isNamed }) => isNamed), ...kinds].map(({ entry }) => entry),
    ],
  };
}

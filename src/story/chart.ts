import { chunk, groupBy, uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import { indexOf } from "../engine/grid.js";
import type { Mark, Overview } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { overviewOf, seen, type View, viewFor } from "../engine/view.js";
import { Claims } from "../mechanics/claims/slice.js";
import { Land, UNSEEN } from "../mechanics/land/slice.js";
import { SAILED } from "../mechanics/packs/index.js";
import { markOf } from "../mechanics/raft/progress.js";
import { Rafts } from "../mechanics/raft/slice.js";
import { Weather } from "../mechanics/weather.js";
import type { Cell, Chart, Scenery } from "./chart-data.js";
import { CLAIMED, markInGroups, markSingly, PIN } from "./chart-grid.js";
import { climateOf, summitOf, terrainOf } from "./chart-land.js";
import { meddlingMarks } from "./meddling-marks.js";
import { nameOf, type Stage } from "./stage.js";

const FOG = { symbol: UNSEEN, icon: "⬛", colour: "gray", label: "unseen" };

/** All that a reader knows of the map. */
interface Known {
  /** For the weather and the season. */
  parts: Overview[];
  tiles: string;
  marks: Mark[];
  reader?: ActorId;
}

function sceneryOf(stage: Stage, { tiles, marks, parts, reader }: Known): Scenery {
  const weather = parts.find((part) => part.weather)?.weather;
  const { size } = stage.rules.settings(Land);
  const { result, status } = stage.state;
  const { look, words } = stage.world;
  return {
    setting: {
      look,
      place: words.place,
      people: words.people,
      storms: stage.rules.has(Weather),
      ...climateOf(parts),
      summit: summitOf(stage.rules, look),
      over: result !== null,
    },
    ground: chunk([...tiles], size).map((row) => row.join("")),
    terrain: terrainOf(stage.rules).filter(({ symbol }) => tiles.includes(symbol)),
    people: marks.flatMap(({ actor, at, label }) => (actor ? { at, name: label, you: actor === reader } : [])),
    rafts: marks.flatMap(({ at, label, raft }) =>
      raft ? { ...raft, at, label, owners: raft.owners.map((owner) => nameOf(stage, owner)) } : [],
    ),
    things: marks.flatMap(({ at, label, actor, raft, icon = PIN }) => (actor || raft ? [] : { at, label, icon })),
    stormDue: result ? undefined : weather?.due,
    escaped:
      result && stage.rules.has(Rafts) ? Object.values(status).filter((fate) => fate === SAILED).length : undefined,
    stormStruck: weather?.struck ?? false,
    sealed: !stage.open && !marks.some(({ actor }) => actor),
  };
}

function draw(stage: Stage, known: Known): Chart {
  const { tiles, marks } = known;
  const { size, terrain } = stage.rules.settings(Land);
  const kinds = [
    ...Object.entries(terrain).map(([label, { symbol, icon, colour }]) => ({ symbol, icon, colour, label })),
    FOG,
  ];
  const cells: Cell[] = [...tiles].map((symbol) => kinds.find((kind) => kind.symbol === symbol) ?? FOG);
  const symbols = kinds.map(({ symbol }) => symbol);
  const markers =
    stage.world.look === "island"
      ? markSingly(stage, marks, symbols)
      : markInGroups(stage, marks, symbols, known.reader);
  for (const { at, symbol, icon, colour } of markers.cells) cells[indexOf(size, at)] = { symbol, icon, colour };
  return {
    rows: chunk(cells, size),
    legend: [...markers.legend, ...kinds.filter(({ symbol }) => tiles.includes(symbol))],
    scenery: sceneryOf(stage, known),
  };
}

const marksIn = (parts: Overview[]): Mark[] => parts.flatMap((part) => part.marks ?? []);

export function spectatorChart(stage: Stage): Chart | undefined {
  const parts = overviewOf(stage.rules, stage.state, stage.open);
  const tiles = parts.find((part) => part.tiles)?.tiles;
  return tiles ? draw(stage, { tiles, marks: marksIn(parts), parts }) : undefined;
}

/** What the viewer has been told of places, and has not checked. */
function claimedPlaces(stage: Stage, view: View): Mark[] {
  const heard = stage.rules.has(Claims) ? seen(view, Claims).heard : [];
  const places = heard.flatMap(({ actor, fact, status }) =>
    status === "unchecked" && "at" in fact && !fact.not
      ? { at: fact.at, what: fact.about === "cache" ? "the cache" : fact.terrain, teller: nameOf(stage, actor) }
      : [],
  );
  return Object.values(groupBy(places, ({ at, what }) => `${at} ${what}`)).flatMap(([place, ...echoes]) => {
    if (!place) return [];
    const tellers = allOf(uniq([place, ...echoes].map(({ teller }) => teller)));
    return { at: place.at, icon: CLAIMED.icon, label: `${place.what}, according to ${tellers}` };
  });
}

/** With exact progress for the viewer's own raft and those in sight. */
function knownRafts(stage: Stage, view: View): Mark[] {
  if (!stage.rules.has(Rafts)) return [];
  const { mine, others } = seen(view, Rafts);
  return [...(mine ? [mine] : []), ...others].map((raft) => markOf(stage.rules, raft, (id) => nameOf(stage, id)));
}

/** The map as one castaway knows it. */
export function ownChart(stage: Stage, actor: ActorId): Chart | undefined {
  if (!stage.rules.has(Land)) return undefined;
  const view = viewFor(stage.rules, stage.state, actor);
  const { map, at, sightings } = seen(view, Land);
  const inSight = Object.entries(sightings).filter(([, { turn }]) => turn === stage.state.turn);
  const people = [...inSight, [actor, { at }] as const].map(([id, where]) => ({
    actor: id,
    at: where.at,
    label: nameOf(stage, id),
  }));
  const parts = overviewOf(stage.rules, stage.state, false);
  // A world may show everyone to all, and then those in sight would be there twice.
  const common = marksIn(parts).filter((mark) => !mark.raft && !people.some((one) => one.actor === mark.actor));
  const marks = [
    ...claimedPlaces(stage, view),
    ...common,
    ...meddlingMarks(stage.rules, view),
    ...knownRafts(stage, view),
    ...people,
  ];
  return draw(stage, { tiles: map, marks, parts, reader: actor });
}

import { chunk, groupBy, uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import { indexOf } from "../engine/grid.js";
import type { Mark } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { overviewOf, seen, type View, viewFor } from "../engine/view.js";
import { Claims } from "../mechanics/claims/slice.js";
import { Land, UNSEEN } from "../mechanics/land/slice.js";
import type { Cell, Chart } from "./post.js";
import { iconOf, nameOf, type Stage } from "./stage.js";

const CLAIMED = { symbol: "!", icon: "❔" };
const FOG = { symbol: UNSEEN, icon: "⬛", colour: "gray", label: "unseen" };

function draw(stage: Stage, tiles: string, marks: Mark[]): Chart {
  const { size, terrain } = stage.rules.settings(Land);
  const kinds = [
    ...Object.entries(terrain).map(([label, { symbol, icon, colour }]) => ({ symbol, icon, colour, label })),
    FOG,
  ];
  const cells: Cell[] = [...tiles].map((symbol) => kinds.find((kind) => kind.symbol === symbol) ?? FOG);
  // People are drawn last, over whatever they stand on.
  const markers = marks
    .toSorted((a, b) => Number(Boolean(a.actor)) - Number(Boolean(b.actor)))
    .map(({ at, label, actor, icon }) => {
      const marker = actor
        ? { symbol: /^[a-z]/i.exec(label)?.[0].toUpperCase() ?? "@", icon: iconOf(stage, actor), colour: "person" }
        : { symbol: icon === CLAIMED.icon ? CLAIMED.symbol : "#", icon: icon ?? "📍", colour: "yellow" };
      cells[indexOf(size, at)] = marker;
      return { ...marker, label: `${label} (${at})` };
    });
  return {
    rows: chunk(cells, size),
    legend: [...markers.toReversed(), ...kinds.filter(({ symbol }) => tiles.includes(symbol))],
  };
}

export function spectatorChart(stage: Stage): Chart | undefined {
  const parts = overviewOf(stage.rules, stage.state, stage.open);
  const tiles = parts.find((part) => part.tiles)?.tiles;
  return tiles
    ? draw(
        stage,
        tiles,
        parts.flatMap((part) => part.marks ?? []),
      )
    : undefined;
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
  const common = overviewOf(stage.rules, stage.state, false).flatMap((part) => part.marks ?? []);
  return draw(stage, map, [...claimedPlaces(stage, view), ...common, ...people]);
}

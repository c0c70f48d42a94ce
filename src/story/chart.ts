import { chunk } from "es-toolkit";
import { indexOf } from "../engine/grid.js";
import type { Mark } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { overviewOf, seen, viewFor } from "../engine/view.js";
import { Land, UNSEEN } from "../mechanics/land/slice.js";
import type { Cell, Chart } from "./post.js";
import { iconOf, nameOf, type Stage } from "./stage.js";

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
        : { symbol: "#", icon: icon ?? "📍", colour: "yellow" };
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

/** The map as one castaway knows it. */
export function ownChart(stage: Stage, actor: ActorId): Chart | undefined {
  if (!stage.rules.has(Land)) return undefined;
  const { map, at, sightings } = seen(viewFor(stage.rules, stage.state, actor), Land);
  const inSight = Object.entries(sightings).filter(([, { turn }]) => turn === stage.state.turn);
  const people = [...inSight, [actor, { at }] as const].map(([id, where]) => ({
    actor: id,
    at: where.at,
    label: nameOf(stage, id),
  }));
  const common = overviewOf(stage.rules, stage.state, false).flatMap((part) => part.marks ?? []);
  return draw(stage, map, [...common, ...people]);
}

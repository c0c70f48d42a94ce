import { Path2D } from "@napi-rs/canvas";
import { range, sumBy } from "es-toolkit";
import type { Scenery } from "../chart-data.js";
import { disc, fill, type Pen, smooth, stamp, stroke } from "./brush.js";
import {
  around,
  centreAt,
  GRID_SPAN,
  GRID_START,
  noise,
  type Point,
  RULER,
  SEA_HEIGHT,
  shifted,
  tileSize,
  WIDTH,
} from "./geometry.js";
import { canWrite, write } from "./lettering.js";
import { cloudSprite } from "./mark-art.js";
import { INK } from "./svg.js";
import { MEADOW, SAND, type Terrain } from "./terrain-art.js";

interface Plot extends Point {
  column: number;
  row: number;
  /** Which way the sea lies: 0 and 0 inland. */
  seaward: Point;
  /** Missing under fog. */
  kind: Terrain | undefined;
}

export const MIST = "#d5e2e6";
export const CLOUDS: string[] = [cloudSprite("#fbfdfe", "#c0d1da"), cloudSprite("#eaf1f4", "#c0d1da")];

/** From the deep to the shallows. */
const CALM_SEA = ["#1b7fb4", "#2596c4", "#3db4d3", "#7ad9e0"];
const ROUGH_SEA = ["#27405e", "#2f5473", "#3f7089", "#6ba0ab"];

function plotsOf({ ground }: Scenery, terrain: Terrain[]): Plot[] {
  const size = ground.length;
  const side = (index: number): number => Number(index === size - 1) - Number(index === 0);
  return ground.flatMap((symbols, row) =>
    [...symbols].map((symbol, column) => ({
      ...centreAt(size, column, row),
      column,
      row,
      seaward: { x: side(column), y: side(row) },
      kind: terrain.find((kind) => kind.symbol === symbol),
    })),
  );
}

const onShore = ({ seaward }: Plot): boolean => seaward.x !== 0 || seaward.y !== 0;

/** Every tile is land, so the coast wanders just outside the grid. `outset` moves it out to sea. */
function coastline(size: number, seed: number, outset: number, ripple = 0): Path2D {
  const middle = { x: GRID_START + GRID_SPAN / 2, y: GRID_START + GRID_SPAN / 2 };
  const squareness = 2 + size * 0.85;
  return smooth(
    range(120).map((step) => {
      const angle = (step / 120) * 2 * Math.PI;
      const reach =
        (Math.abs(Math.cos(angle)) ** squareness + Math.abs(Math.sin(angle)) ** squareness) ** (-1 / squareness);
      const wave = (beats: number, salt: number): number => Math.sin(beats * angle + 7 * noise(seed, beats, salt));
      const bays = 9 * wave(5, 0) + 11 * wave(9, 0) + 7 * wave(14, 0) + 3 * wave(25, 0);
      return around(
        middle,
        (reach * GRID_SPAN) / 2 + 20 + bays + outset + ripple * (wave(7, outset) + wave(19, outset)),
        angle,
      );
    }),
  );
}

function drawSea(pen: Pen, size: number, seed: number, rough: boolean): void {
  const [deep = INK, ...shallows] = rough ? ROUGH_SEA : CALM_SEA;
  pen.fillStyle = deep;
  pen.fillRect(0, 0, WIDTH, SEA_HEIGHT);
  for (const [index, colour] of shallows.entries())
    fill(pen, coastline(size, seed, [70, 46, 26][index] ?? 0, 5 - index), colour);
  const waves = range(17 * 17).flatMap((index) => {
    const [x, y] = [index % 17, Math.floor(index / 17)].map(
      (at, axis) => RULER + 8 + (at + noise(index, axis) / 2) * 51,
    );
    return noise(index, seed) < (rough ? 0.7 : 0.4) ? `M${x} ${y}q7 7 14 0q7 7 14 0` : [];
  });
  stroke(pen, new Path2D(waves.join("")), "#ffffff50", 2.5);
  stroke(pen, coastline(size, seed, 17, 2), "#ffffffd0", 3.5, [70, 12, 16, 14, 36, 18]);
}

function blob(centre: Point, radius: number, ...seeds: number[]): Path2D {
  return smooth(
    range(8).map((step) => {
      const corner = step % 2 ? 1.2 : 1;
      return around(centre, radius * corner * (0.9 + 0.22 * noise(step, ...seeds)), (step * Math.PI) / 4);
    }),
  );
}

/** A tile's own patch of ground, which runs on to the coast and into neighbours of its kind. */
function patchesOf(plot: Plot, plots: Plot[], tile: number, scale: number): Path2D[] {
  const { column, row, seaward, kind } = plot;
  const joins = plots.filter(
    (other) =>
      other.kind === kind &&
      other.column >= column &&
      other.row >= row &&
      other.column + other.row === column + row + 1,
  );
  const offshore = onShore(plot) ? range(1, Math.ceil(110 / tile) + 1) : [];
  const centres = [
    plot,
    ...joins.map((other) => ({ x: (plot.x + other.x) / 2, y: (plot.y + other.y) / 2 })),
    ...offshore.map((step) => shifted(plot, (seaward.x * step * tile) / 2, (seaward.y * step * tile) / 2)),
  ];
  return centres.map((centre, index) => blob(centre, tile * scale, column, row, index));
}

function drawGround(pen: Pen, plots: Plot[], terrain: Terrain[], size: number, seed: number): void {
  const tile = tileSize(size);
  const beach = coastline(size, seed, 6, 2);
  const inland = coastline(size, seed, -10);
  pen.save();
  pen.translate(0, 7);
  fill(pen, beach, "#cfa865");
  pen.restore();
  fill(pen, beach, SAND);
  pen.save();
  pen.clip(inland);
  fill(pen, inland, terrain.find(({ plain }) => plain)?.ground ?? MEADOW);
  const patch = (chosen: Plot[], scale: number): void => {
    for (const plot of chosen)
      for (const path of patchesOf(plot, plots, tile, scale)) fill(pen, path, plot.kind?.ground ?? MIST);
  };
  patch(
    plots.filter(({ kind }) => !kind),
    0.6,
  );
  patch(
    plots.filter(({ kind }) => kind && !kind.plain && kind.ground !== SAND),
    0.5,
  );
  pen.restore();
  pen.save();
  pen.clip(beach);
  patch(
    plots.filter(({ kind }) => kind?.ground === SAND),
    0.55,
  );
  pen.restore();
}

function drawGrid(pen: Pen, size: number): void {
  const ends = [GRID_START, GRID_START + GRID_SPAN];
  const rules = range(1, size).map((index) => {
    const at = Math.round(GRID_START + index * tileSize(size));
    return `M${at} ${ends[0]}V${ends[1]}M${ends[0]} ${at}H${ends[1]}`;
  });
  stroke(pen, new Path2D(rules.join("")), "#1d3b3030", 2);
}

/** Terrain with no picture of its own shows its icon, or failing that its initial or symbol. */
export async function drawTerrain(pen: Pen, kind: Terrain, at: Point, size: number, variant = 0): Promise<void> {
  const sprite = kind.sprites[Math.floor(variant * kind.sprites.length)];
  if (sprite) return stamp(pen, sprite, at, size);
  if (kind.plain) return;
  const sign = [kind.icon, [...kind.label][0]?.toUpperCase() ?? ""].find(canWrite) ?? kind.symbol;
  fill(pen, disc(at, size * 0.36), "#ffffff70");
  write(pen, sign, at, Math.round(size * 0.48), INK);
}

export async function drawIsland(pen: Pen, scenery: Scenery, terrain: Terrain[]): Promise<void> {
  const size = scenery.ground.length;
  const tile = tileSize(size);
  const plots = plotsOf(scenery, terrain);
  // From landmarks alone, so that every reader sees the same coast and it tells them nothing.
  const seed = sumBy(plots, (plot) => (plot.kind?.landmark && onShore(plot) ? (plot.column + 1) * (plot.row + 31) : 0));
  drawSea(pen, size, seed, scenery.stormStruck || scenery.stormDue !== undefined);
  drawGround(pen, plots, terrain, size, seed);
  for (const plot of plots.filter(({ kind }) => !kind)) {
    const chance = (salt: number): number => noise(plot.column, plot.row, salt);
    const at = shifted(plot, (chance(1) - 0.5) * tile * 0.3, (chance(2) - 0.5) * tile * 0.3);
    await stamp(pen, CLOUDS[Number(chance(3) < 0.45)] ?? "", at, tile * (0.85 + Math.floor(chance(4) * 3) * 0.2));
  }
  drawGrid(pen, size);
  for (const plot of plots) if (plot.kind) await drawTerrain(pen, plot.kind, plot, tile, noise(plot.column, plot.row));
}

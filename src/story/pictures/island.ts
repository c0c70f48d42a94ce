import { Path2D } from "@napi-rs/canvas";
import { partition, range, sumBy } from "es-toolkit";
import type { Scenery } from "../chart-data.js";
import { MEADOW, SAND } from "./art/exhibit.js";
import { disc, fill, type Pen, smooth, stamp, stroke } from "./brush.js";
import { drawFog } from "./fog.js";
import { around, GRID_SPAN, GRID_START, type Point, RULER, SEA_HEIGHT, shifted, WIDTH } from "./geometry.js";
import { canDraw, canWrite, drawEmoji, write } from "./lettering.js";
import { noise } from "./noise.js";
import { joinsOf, onShore, type Plot, plotsOf } from "./plots.js";
import { dot, INK, shadow, square } from "./svg.js";
import type { Terrain } from "./terrain-art.js";

/** From the deep to the shallows. */
const CALM_SEA = ["#1b7fb4", "#2596c4", "#3db4d3", "#7ad9e0"];
const ROUGH_SEA = ["#27405e", "#2f5473", "#3f7089", "#6ba0ab"];

const FOOTING = square(dot("#ffffff58", 50, 50, 42) + shadow(50, 82, 28));

/** Every tile is land, so the coast wanders just outside the grid. `outset` moves it out to sea. */
function coastline(size: number, seed: number, outset: number, ripple = 0): Path2D {
  const middle = { x: GRID_START + GRID_SPAN / 2, y: GRID_START + GRID_SPAN / 2 };
  const squareness = 2.6 + size * 0.85;
  const wave = (beats: number, salt: number): ((angle: number) => number) => {
    const phase = 7 * noise(seed, beats, salt);
    return (angle) => Math.sin(beats * angle + phase);
  };
  const [gulfs, bays, coves, nooks] = [wave(5, 0), wave(9, 0), wave(14, 0), wave(25, 0)];
  const [swell, chop] = [wave(7, outset), wave(19, outset)];
  return smooth(
    range(120).map((step) => {
      const angle = (step / 120) * 2 * Math.PI;
      const reach =
        (Math.abs(Math.cos(angle)) ** squareness + Math.abs(Math.sin(angle)) ** squareness) ** (-1 / squareness);
      const wander = 9 * gulfs(angle) + 11 * bays(angle) + 7 * coves(angle) + 3 * nooks(angle);
      return around(
        middle,
        (reach * GRID_SPAN) / 2 + 20 + wander + outset + ripple * (swell(angle) + chop(angle)),
        angle,
      );
    }),
  );
}

/** A square that is inland whatever the coast, so the sea and the beach need not be painted there. */
const [HEART_START, HEART_SPAN] = [GRID_START + 70, GRID_SPAN - 140];
const inHeart = (at: number): boolean => at > HEART_START && at < HEART_START + HEART_SPAN - 30;

function fillAroundHeart(pen: Pen, coast: Path2D, colour: string): void {
  const ring = new Path2D(coast);
  ring.rect(HEART_START, HEART_START, HEART_SPAN, HEART_SPAN);
  pen.fillStyle = colour;
  pen.fill(ring, "evenodd");
}

function drawSea(pen: Pen, size: number, seed: number, rough: boolean): void {
  const [deep = INK, ...shallows] = rough ? ROUGH_SEA : CALM_SEA;
  pen.fillStyle = deep;
  pen.fillRect(0, 0, WIDTH, SEA_HEIGHT);
  for (const [index, colour] of shallows.entries())
    fillAroundHeart(pen, coastline(size, seed, [70, 46, 26][index] ?? 0, 5 - index), colour);
  const waves = range(17 * 17).flatMap((index) => {
    const [x = 0, y = 0] = [index % 17, Math.floor(index / 17)].map(
      (at, axis) => RULER + 8 + (at + noise(index, axis) / 2) * 51,
    );
    if (inHeart(x) && inHeart(y)) return [];
    return noise(index, seed) < (rough ? 0.7 : 0.4) ? `M${x} ${y}q7 7 14 0q7 7 14 0` : [];
  });
  stroke(pen, new Path2D(waves.join("")), "#ffffff50", 2.5);
  stroke(pen, coastline(size, seed, 17, 2), "#ffffffd0", 3.5, [70, 12, 16, 14, 36, 18]);
}

function blob(centre: Point, radius: number, ...seeds: number[]): Path2D {
  const corner = (step: number): Point =>
    around(centre, radius * (0.88 + 0.4 * noise(step, ...seeds)), (step / 9 + noise(...seeds)) * 2 * Math.PI);
  return smooth(range(9).map(corner));
}

/** A tile's own patch of ground, which runs into neighbours of its kind. A beach fans out to the sea. */
function patchesOf(plot: Plot, plots: Plot[], tile: number): Path2D[] {
  const { column, row, seaward } = plot;
  const offshore = plot.kind?.ground === SAND && onShore(plot) ? range(1, Math.ceil(110 / tile) + 1) : [];
  return [
    ...[plot, ...joinsOf(plot, plots)].map((centre, index) =>
      blob(centre, tile * (index ? 0.42 : 0.52), column, row, index),
    ),
    ...offshore.map((step) =>
      blob(
        shifted(plot, seaward.x * step * tile * 0.55, seaward.y * step * tile * 0.55),
        tile * 0.78,
        column,
        row,
        step,
      ),
    ),
  ];
}

function drawGround(pen: Pen, plots: Plot[], terrain: Terrain[], size: number, seed: number): void {
  const tile = GRID_SPAN / size;
  const beach = coastline(size, seed, 6, 2);
  const inland = coastline(size, seed, -10);
  pen.save();
  pen.translate(0, 7);
  fillAroundHeart(pen, beach, "#cfa865");
  pen.restore();
  fillAroundHeart(pen, beach, SAND);
  fill(pen, inland, terrain.find(({ plain }) => plain)?.ground ?? MEADOW);
  const paint = (some: Plot[]): void => {
    for (const plot of some.toSorted((a, b) => Number(b.kind?.ground === SAND) - Number(a.kind?.ground === SAND))) {
      if (!plot.kind || plot.kind.plain) continue;
      for (const path of patchesOf(plot, plots, tile)) fill(pen, path, plot.kind.ground);
    }
  };
  // Painting through a clip is slow, so it is kept for the patches that could reach the coast.
  const [inner, outer] = partition(plots, (plot) => !onShore(plot) && inHeart(plot.x) && inHeart(plot.y));
  pen.save();
  pen.clip(coastline(size, seed, -8));
  paint(outer);
  pen.restore();
  paint(inner);
}

function drawGrid(pen: Pen, size: number): void {
  const ends = [GRID_START, GRID_START + GRID_SPAN];
  const rules = range(1, size).map((index) => {
    const at = Math.round(GRID_START + index * (GRID_SPAN / size));
    return `M${at} ${ends[0]}V${ends[1]}M${ends[0]} ${at}H${ends[1]}`;
  });
  stroke(pen, new Path2D(rules.join("")), "#1d3b4030", 2);
}

/** Terrain with no picture of its own shows its icon, or failing that its initial or symbol. */
export async function drawTerrain(pen: Pen, kind: Terrain, at: Point, size: number, variant = 0): Promise<void> {
  const sprite = kind.sprites[Math.floor(variant * kind.sprites.length)];
  if (sprite) return stamp(pen, sprite, at, size);
  if (kind.plain) return;
  if (canDraw(kind.icon)) {
    await stamp(pen, FOOTING, at, size);
    return drawEmoji(pen, kind.icon, at, size * 0.68);
  }
  const sign = [kind.icon, [...kind.label][0]?.toUpperCase() ?? ""].find(canWrite) ?? kind.symbol;
  fill(pen, disc(at, size * 0.36), "#ffffff70");
  write(pen, sign, at, Math.round(size * 0.48), INK);
}

export async function drawIsland(pen: Pen, scenery: Scenery, terrain: Terrain[]): Promise<void> {
  const size = scenery.ground.length;
  const tile = GRID_SPAN / size;
  const plots = plotsOf(scenery, terrain);
  // From landmarks alone, so that every reader sees the same coast and it tells them nothing.
  const seed = sumBy(plots, (plot) => (plot.kind?.landmark && onShore(plot) ? (plot.column + 1) * (plot.row + 31) : 0));
  drawSea(pen, size, seed, scenery.stormStruck || scenery.stormDue !== undefined);
  drawGround(pen, plots, terrain, size, seed);
  await drawFog(pen, plots, tile);
  drawGrid(pen, size);
  for (const plot of plots) if (plot.kind) await drawTerrain(pen, plot.kind, plot, tile, noise(plot.column, plot.row));
}

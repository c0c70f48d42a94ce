import { memoize, minBy } from "es-toolkit";
import { allTiles, indexOf, type Tile } from "../../engine/grid.js";
import type { Scene, Setup } from "../../engine/mechanic.js";
import { knownRoutes, Land } from "../land/slice.js";

/** Distances on one map. Every courier knows the whole of it. */
export class Streets {
  readonly #routes: (from: Tile) => Map<Tile, Tile[]>;

  constructor(
    private readonly setup: Setup,
    private readonly map: string,
  ) {
    this.#routes = memoize((at: Tile) => knownRoutes(setup, { at, map }));
  }

  /** It leaves out its start, and is undefined where there is no way. */
  route(from: Tile, to: Tile): Tile[] | undefined {
    return this.#routes(from).get(to);
  }

  steps(from: Tile, to: Tile): number {
    return this.route(from, to)?.length ?? this.map.length;
  }

  /** The action points that the way takes. */
  points(from: Tile, to: Tile): number {
    return Math.ceil(this.steps(from, to) / this.setup.settings(Land).stride);
  }

  tilesOf(terrain: string): Tile[] {
    const { size, terrain: kinds } = this.setup.settings(Land);
    const symbol = Object.hasOwn(kinds, terrain) ? kinds[terrain]?.symbol : undefined;
    return allTiles(size).filter((tile) => this.map[indexOf(size, tile)] === symbol);
  }

  nearest(from: Tile, terrain: string): Tile | undefined {
    return minBy(this.tilesOf(terrain), (tile) => this.steps(from, tile));
  }
}

export const streetsOf = (scene: Scene): Streets => new Streets(scene, scene.state(Land).tiles);

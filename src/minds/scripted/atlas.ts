import { minBy } from "es-toolkit";
import { allTiles, indexOf, type Tile } from "../../engine/grid.js";
import type { Rules } from "../../engine/rules.js";
import { knownRoutes, Land, terrainOn, UNSEEN } from "../../mechanics/land/slice.js";

/** Distances and places on one castaway's own map, with its blanks filled from hearsay. */
export class Atlas {
  readonly stride: number;
  private readonly map: string;
  readonly #routes = new Map<Tile, Map<Tile, Tile[]>>();
  readonly #tiles = new Map<string | undefined, Tile[]>();

  constructor(
    private readonly rules: Rules,
    seen: string,
    hearsay: [Tile, terrain: string][] = [],
    private readonly barren: Tile[] = [],
  ) {
    const { stride, size, terrain } = rules.settings(Land);
    const symbols = [...seen];
    for (const [tile, kind] of hearsay) {
      // A rumoured wall is left out, because the engine's routes go through it.
      if (terrain[kind] && !terrain[kind].blocks && symbols[indexOf(size, tile)] === UNSEEN)
        symbols[indexOf(size, tile)] = terrain[kind].symbol;
    }
    this.map = hearsay.length > 0 ? symbols.join("") : seen;
    this.stride = stride;
  }

  terrainAt(tile: Tile): string | undefined {
    return terrainOn(this.rules, this.map, tile);
  }

  /** With no terrain, the tiles that are still unseen. Blighted ones are left out. */
  tilesOf(terrain: string | undefined): Tile[] {
    const known = this.#tiles.get(terrain);
    if (known) return known;
    const { size, terrain: kinds } = this.rules.settings(Land);
    const symbol = terrain === undefined ? UNSEEN : kinds[terrain]?.symbol;
    const tiles = allTiles(size).filter((tile, index) => this.map[index] === symbol && !this.barren.includes(tile));
    this.#tiles.set(terrain, tiles);
    return tiles;
  }

  /** The engine's own route, so that a plan ends where the walk will. */
  route(from: Tile, to: Tile): Tile[] | undefined {
    if (from === to) return [];
    const routes = this.#routes.get(from) ?? knownRoutes(this.rules, { at: from, map: this.map });
    this.#routes.set(from, routes);
    return routes.get(to);
  }

  steps(from: Tile, to: Tile): number {
    return this.route(from, to)?.length ?? Number.POSITIVE_INFINITY;
  }

  /** How many `go` actions it takes. */
  walks(from: Tile, to: Tile): number {
    return Math.ceil(this.steps(from, to) / this.stride);
  }

  closest(from: Tile, tiles: Tile[]): Tile | undefined {
    const reachable = tiles.filter((tile) => this.route(from, tile));
    return minBy(reachable, (tile) => this.steps(from, tile));
  }

  nearest(from: Tile, terrain: string | undefined): Tile | undefined {
    return this.closest(from, this.tilesOf(terrain));
  }

  /** A terrain that has not been found yet counts as half the map away. */
  stepsTo(from: Tile, terrain: string): number {
    const tile = this.nearest(from, terrain);
    return tile ? this.steps(from, tile) : Math.ceil(this.rules.settings(Land).size / 2);
  }
}

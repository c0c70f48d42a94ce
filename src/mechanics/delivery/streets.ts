import { memoize, minBy } from "es-toolkit";
import { allTiles, indexOf, routesAround, type Tile } from "../../engine/grid.js";
import type { Scene, Setup } from "../../engine/mechanic.js";
import { Land } from "../land/slice.js";

type LandSettings = ReturnType<typeof Land.settings.parse>;

/** Distances on one map. Every courier knows the whole of it. */
export class Streets {
  readonly #routes: (from: Tile) => Map<Tile, Tile[]>;
  readonly tilesOf: (terrain: string) => Tile[];

  constructor(
    private readonly land: LandSettings,
    readonly map: string,
  ) {
    const { size, terrain: kinds } = land;
    const walls = Object.values(kinds).flatMap(({ blocks, symbol }) => (blocks ? symbol : []));
    const tilesWith = memoize((symbol: string) => allTiles(size).filter((tile) => map[indexOf(size, tile)] === symbol));
    this.#routes = memoize((from: Tile) => routesAround(size, from, map, walls));
    this.tilesOf = (terrain) => tilesWith(kinds[terrain]?.symbol ?? "");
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
    return Math.ceil(this.steps(from, to) / this.land.stride);
  }

  nearest(from: Tile, terrain: string): Tile | undefined {
    return minBy(this.tilesOf(terrain), (tile) => this.steps(from, tile));
  }
}

/** A game's map seldom changes, and every step of every courier asks for a way across it. */
const latest = new WeakMap<LandSettings, Streets>();

export function streetsOn(setup: Setup, map: string): Streets {
  const land = setup.settings(Land);
  const known = latest.get(land);
  const streets = known?.map === map ? known : new Streets(land, map);
  latest.set(land, streets);
  return streets;
}

export const streetsOf = (scene: Scene): Streets => streetsOn(scene, scene.state(Land).tiles);

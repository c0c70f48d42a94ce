import type { Tile } from "../../engine/grid.js";
import type { ActorId } from "../../engine/state.js";

/** Who stands where, so that finding someone's neighbours does not go through the whole cast. */
export class Occupancy {
  readonly #ranks: Map<ActorId, number>;
  readonly #tiles: Tile[] = [];
  readonly #ranksOn = new Map<Tile, Set<number>>();

  constructor(readonly roster: readonly ActorId[]) {
    this.#ranks = new Map(roster.map((actor, rank) => [actor, rank]));
  }

  put(actor: ActorId, tile: Tile): void {
    const rank = this.#ranks.get(actor);
    if (rank === undefined) return;
    this.#ranksOn.get(this.#tiles[rank] ?? tile)?.delete(rank);
    this.#tiles[rank] = tile;
    this.#ranksOn.set(tile, (this.#ranksOn.get(tile) ?? new Set<number>()).add(rank));
  }

  /** In the roster's order. */
  on(tiles: Tile[]): ActorId[] {
    const ranks: number[] = [];
    for (const tile of tiles) for (const rank of this.#ranksOn.get(tile) ?? []) ranks.push(rank);
    return ranks.sort((a, b) => a - b).map((rank) => this.roster[rank] as ActorId);
  }
}

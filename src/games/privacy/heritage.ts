import type { GameEntry } from "../../store/privacy/records.js";

const seasonOf = ({ channelId, worldId }: GameEntry): string => `${channelId}/${worldId}`;

/**
 * Follows what is known of a member from game to game, oldest first. A game takes what its season's last one left.
 * A fork takes what its parent took, and leaves nothing.
 */
export class Heritage<Known> {
  readonly #bySeason = new Map<string, Known>();
  readonly #byParent = new Map<string, Known | undefined>();

  /** `copy` is for a `Known` that games add to. */
  constructor(private readonly copy: (known: Known) => Known) {}

  /** Call it first, so that what a parent took is kept for its forks. */
  expect(games: GameEntry[]): void {
    for (const { forkOf } of games) if (forkOf && !this.#byParent.has(forkOf)) this.#byParent.set(forkOf, undefined);
  }

  takenBy(game: GameEntry): Known | undefined {
    const known = game.forkOf ? this.#byParent.get(game.forkOf) : this.#takeFromSeason(game);
    if (!known) return undefined;
    if (this.#byParent.has(game.id)) this.#byParent.set(game.id, this.copy(known));
    return game.forkOf ? this.copy(known) : known;
  }

  leftBy(game: GameEntry, known: Known): void {
    if (!game.forkOf) this.#bySeason.set(seasonOf(game), known);
  }

  #takeFromSeason(game: GameEntry): Known | undefined {
    const known = this.#bySeason.get(seasonOf(game));
    this.#bySeason.delete(seasonOf(game));
    return game.follows ? known : undefined;
  }
}

import type { Store } from "../../store/index.js";
import type { Section } from "../../story/post.js";
import type { Game } from "../game.js";

/** The spectators' part of the finale. The game's state has its result, which is not stored yet. */
export async function audienceSections(_store: Store, _game: Game): Promise<Section[]> {
  return [];
}

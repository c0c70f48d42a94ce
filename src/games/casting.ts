import { UserError } from "../common/errors.js";
import { echo, oneOf, sameWord } from "../common/text.js";
import type { ActorId } from "../engine/state.js";
import { card } from "../story/post.js";
import type { World } from "../worlds/world.js";
import type { Desk } from "./desk.js";
import type { Game } from "./game.js";

/** Gives each of the cast a model: the host's pick, else the world file's, else the next of those on offer. */
export function dealModels({ cast }: World, onOffer: string[], asked?: string): Record<ActorId, string> {
  const offered = (name: string | undefined): string | undefined =>
    onOffer.find((model) => sameWord(model, name ?? ""));
  if (asked !== undefined && !offered(asked)) {
    throw new UserError(
      `${echo(asked)} is not on offer. Choose ${oneOf(onOffer)}, or ask the operator to add it to CASTAWAYS_MODELS.`,
    );
  }
  const dealt = (seat: number): string => onOffer[seat % onOffer.length] ?? "";
  return Object.fromEntries(
    cast.map(({ name, model }, seat) => [name, offered(asked) ?? offered(model) ?? dealt(seat)]),
  );
}

/** A model that the operator has withdrawn is never called again, even by a game that began with it. */
export async function replaceWithdrawnModels(desk: Desk, game: Game, onOffer: string[]): Promise<void> {
  const dealt = dealModels(game.world, onOffer);
  const stale = game.record.characters.filter(({ model }) => model && !onOffer.includes(model));
  if (stale.length === 0) return;
  const lines = stale.map(
    ({ actor, name, model }) => `${name}'s mind is now ${dealt[actor]}, as ${model} is no longer on offer.`,
  );
  await desk.commit(game, {
    characters: stale.map(({ actor }) => ({ actor, model: dealt[actor] })),
    posts: [card("notice", { lines })],
  });
}

import { Refused } from "../../src/engine/events.js";
import { intervene } from "../../src/engine/intervene.js";
import { begin, createGame, propose, resolve } from "../../src/engine/turn.js";
import { viewFor } from "../../src/engine/view.js";
import { namesOf, rulesOf, type World } from "../../src/worlds/world.js";

/** A game whose members do as the test says. */
export function table(world: World, seed = 1) {
  const rules = rulesOf(world);
  const game = { rules, ...createGame(rules, seed, namesOf(world)) };
  const apply = ({ state, events }) => {
    game.state = state;
    game.events.push(...events);
    return events;
  };
  return Object.assign(game, {
    slice: (id: string) => JSON.parse(JSON.stringify(game.state.slices[id])),
    view: (actor: string) => viewFor(rules, game.state, actor),
    power: (power) => apply(intervene(rules, game.state, { kind: "power", power })),
    refusals: () => game.events.filter(Refused.is).map(({ reason }) => reason),
    /** Puts a member on the first tile of a terrain, with this pack. */
    place(actor: string, terrain: string, pack = {}) {
      const { land, packs } = game.state.slices as Record<string, Record<string, never>>;
      const settings = world.mechanics.land as { size: number; terrain: object };
      const index = (land.tiles as string).indexOf(settings.terrain[terrain].symbol);
      const at = `${"ABCDEFGHIJK"[index % settings.size]}${Math.floor(index / settings.size) + 1}`;
      Object.assign(land.walkers[actor], { at });
      Object.assign(packs.packs, { [actor]: pack });
    },
    turn(plans = {}, words: Record<string, string> = {}) {
      const decisions = Object.fromEntries(
        Object.keys(game.state.names).map((id) => [id, { actions: plans[id] ?? [], say: words[id] ?? "" }]),
      );
      apply(begin(rules, game.state));
      return [...apply(propose(rules, game.state, decisions)), ...apply(resolve(rules, game.state, {}))];
    },
  });
}

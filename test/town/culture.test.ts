import { expect, test } from "vitest";
import { intervene } from "../../src/engine/intervene.js";
import { seen, viewFor } from "../../src/engine/view.js";
import { Dubbed, Lore } from "../../src/mechanics/town/lore/slice.js";
import { simulate } from "../support/simulate.js";
import { aTown } from "../support/town.js";

const NEWCOMER = "player-1";

/** Maud dies on turn 12. On turn 13 a newcomer arrives, and stands at the granary with enough to eat. */
function afterMaud(seed, spreads) {
  const set = {
    departures: { between: [12, 12] },
    lore: { spreads },
    survival: { nightlyLoss: 1 },
  };
  const game = simulate(aTown({ agents: 10, turns: 30, without: ["winter"], set }), seed, {
    meddle: ({ rules, state }) =>
      state.turn === 13 ? intervene(rules, state, { kind: "join", actor: NEWCOMER, name: "Nova" }) : undefined,
  });
  const mauds = (actor) =>
    seen(viewFor(game.rules, game.state, actor), Lore).known.filter(({ by, at }) => by === "Maud" && at);
  const given = game.events.filter(Dubbed.is).filter(({ actor }) => actor === "Maud");
  return { game, given, mauds, keepers: Object.keys(game.state.status).filter((actor) => mauds(actor).length > 0) };
}

test.each([1, 2, 3])(
  "on seed %i a place name outlives its giver, and reaches one who never met her",
  (seed) => {
    const { game, given, mauds, keepers } = afterMaud(seed, true);
    expect(game.state.status.Maud).toBe("dead");
    expect(keepers.length).toBeGreaterThan(3);
    expect(given.map(({ name }) => name)).toContain(mauds(NEWCOMER)[0]?.text);
  },
  60_000,
);

test.each([1, 2, 3])(
  "on seed %i her names die with her when talk does not carry them",
  (seed) => {
    const { game, given, keepers } = afterMaud(seed, false);
    expect(given).not.toEqual([]);
    expect(keepers).toEqual([]);
    expect(game.events.filter(({ type, by }) => type === "lore_forgotten" && by === "Maud")).not.toEqual([]);
  },
  60_000,
);

import { sumBy } from "es-toolkit";
import { UserError } from "../src/common/errors.js";
import { echo, oneOf, signed } from "../src/common/text.js";
import { namerOf } from "../src/engine/draft.js";
import { tellDeed } from "../src/mechanics/reputation/slice.js";
import { Vocabulary } from "../src/minds/vocabulary.js";
import type { ReputationRow } from "../src/store/ledger.js";
import { castOf, iconOf } from "../src/story/stage.js";
import { defineCommand, optional, text } from "./command.js";
import { castNames, gameHere, paged, pageOption } from "./shared.js";

export const reputation = defineCommand({
  name: "reputation",
  description: "Everyone's reputation in this game, and why",
  audience: "anyone",
  options: { who: optional(text("One castaway, to see every deed", 100, castNames)), page: pageOption },
  async run(context, { who, page }) {
    const game = await gameHere(context);
    const name = namerOf(game.state.names);
    const rows = await context.games.desk.store.ledger.reputation(game.record.id, game.open);
    const deedsOf = (actor: string): ReputationRow[] => rows.filter((row) => row.actor === actor);
    const total = (actor: string): number => sumBy(deedsOf(actor), ({ change }) => change);
    const why = (row: ReputationRow): string => `${signed(row.change)}: ${tellDeed(row, name)}, turn ${row.turn}`;

    if (who === undefined) {
      const lines = castOf(game)
        .toSorted((a, b) => total(b) - total(a))
        .map((actor) => {
          const [weightiest] = deedsOf(actor).toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
          return `${iconOf(game, actor)} ${name(actor)} ${signed(total(actor))}${weightiest ? ` (${why(weightiest)})` : ""}`;
        });
      return paged(game, "Reputation", lines, "", page);
    }
    const actor = new Vocabulary(game.rules, game.state.names).person(who);
    if (!actor)
      throw new UserError(`Nobody in this game is called ${echo(who)}. Try ${oneOf(castOf(game).map(name))}.`);
    return paged(
      game,
      `${name(actor)}'s reputation: ${signed(total(actor))}`,
      deedsOf(actor).map(why),
      "Nothing is known, good or bad.",
      page,
    );
  },
});

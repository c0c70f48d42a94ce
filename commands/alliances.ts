import { allOf } from "../src/common/text.js";
import type { Game } from "../src/games/game.js";
import type { AllianceRow } from "../src/store/ledger.js";
import { nameOf } from "../src/story/stage.js";
import { defineCommand } from "./command.js";
import { gameHere, paged, pageOption } from "./shared.js";

function describe(game: Game, { foundedTurn, endedTurn, members }: AllianceRow): string {
  const people = members.map(({ actor, joinedTurn, leftTurn, leftBecause, character }) => {
    const sailedLast = !leftBecause && character.status === "sailed" ? "sailed" : undefined;
    const history = [
      joinedTurn > foundedTurn && `joined turn ${joinedTurn}`,
      leftBecause ? `${leftBecause}, turn ${leftTurn}` : sailedLast,
    ].filter(Boolean);
    return `${nameOf(game, actor)}${history.length > 0 ? ` (${history.join("; ")})` : ""}`;
  });
  return `🤝 ${endedTurn === null ? `Since turn ${foundedTurn}` : `Turns ${foundedTurn} to ${endedTurn}`}: ${allOf(people)}`;
}

export const alliances = defineCommand({
  name: "alliances",
  description: "Who has allied with whom in this game",
  audience: "anyone",
  options: { page: pageOption },
  async run(context, { page }) {
    const game = await gameHere(context);
    const rows = await context.games.desk.store.ledger.alliances(game.record.id);
    return paged(
      game,
      "Alliances",
      rows.map((row) => describe(game, row)),
      "Nobody has formed an alliance.",
      page,
    );
  },
});

import { recentStory } from "../src/story/turn.js";
import { defineCommand } from "./command.js";
import { gameHere, paged, pageOption } from "./shared.js";

export const recap = defineCommand({
  name: "recap",
  description: "The story so far, newest first",
  audience: "anyone",
  options: { page: pageOption },
  async run(context, { page }) {
    const game = await gameHere(context);
    const events = await context.games.desk.store.games.events(game.record.id, 0);
    return paged(
      game,
      `The story up to turn ${game.state.turn}`,
      recentStory(game, events),
      "Nothing of note has happened yet.",
      page,
    );
  },
});

import { namerOf } from "../src/engine/draft.js";
import { ACTIVE } from "../src/engine/state.js";
import { suggestions, viewFor } from "../src/engine/view.js";
import { stateToActOn } from "../src/games/lines.js";
import { characterOf } from "../src/games/players.js";
import { phraseOf } from "../src/minds/phrases.js";
import { card } from "../src/story/post.js";
import { type Context, defineCommand, optional, text } from "./command.js";
import { describePlan, lineCard, panel } from "./me.js";
import { gameHere } from "./shared.js";

/** Completes the last step of what has been typed. */
async function suggestPlans(context: Context, typed: string): Promise<string[]> {
  const game = await gameHere(context);
  const actor = characterOf(game, context.user.id)?.actor;
  if (!actor || game.state.status[actor] !== ACTIVE) return [];
  const state = await stateToActOn(context.games.desk, game, context.user.id);
  const steps = suggestions(game.rules, viewFor(game.rules, state, actor)).map((intent) =>
    phraseOf(intent, namerOf(game.state.names)),
  );
  const before = /^.*,\s*/.exec(typed)?.[0];
  return before ? steps.map((step) => before + step) : [...steps, "wait", "clear"];
}

export const act = defineCommand({
  name: "act",
  description: "Plan your turn in words: work, deals, promises, claims and whispers",
  audience: "player",
  options: {
    text: optional(text('Such as "go forest, gather wood", "accept Bo", "wait" or "clear"', 500, suggestPlans)),
  },
  async run(context, values) {
    if (!values.text) return panel(context);
    const done = await context.games.plans.act(context.place.channelId, context.user.id, values.text);
    if ("floor" in done) return lineCard(done.game, done);
    const { game, actions, ready, cost, points, cautions } = done;
    return card("info", {
      title: `Your plan for turn ${game.state.turn}`,
      lines: [...describePlan(game, actions, ready), ...cautions.map((caution) => `⚠️ ${caution}`)],
      footer: `${cost} of ${points} AP · New work replaces the old; /act clear starts again`,
    });
  },
});

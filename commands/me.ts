import { UserError } from "../src/common/errors.js";
import type { Intent } from "../src/engine/decision.js";
import { namerOf } from "../src/engine/draft.js";
import { type GameEvent, isPublic } from "../src/engine/events.js";
import { ACTIVE } from "../src/engine/state.js";
import { briefing, suggestions, viewFor } from "../src/engine/view.js";
import type { Game } from "../src/games/game.js";
import { type Line, lineOf, stateToActOn } from "../src/games/lines.js";
import { characterOf } from "../src/games/players.js";
import { toPlan } from "../src/games/rounds.js";
import { perceive, RECENT_TURNS } from "../src/minds/mind.js";
import { phraseOf } from "../src/minds/phrases.js";
import { recollect, roomFor } from "../src/minds/recollect.js";
import { ownChart } from "../src/story/chart.js";
import { howToSpeak } from "../src/story/floor.js";
import { type Card, card, note } from "../src/story/post.js";
import { type Context, defineCommand } from "./command.js";
import { gameHere } from "./shared.js";

const MOST_TOKENS_SEEN = 700;

export function describePlan({ state }: Game, actions: Intent[], ready: boolean): string[] {
  const steps = actions.map((intent) => `• ${phraseOf(intent, namerOf(state.names))}`);
  if (!ready) return [...steps, "The turn is waiting for you. Plan your work with /act, or pass with /act wait."];
  return [...(steps.length > 0 ? steps : ["• wait"]), "You are ready."];
}

export function lineCard({ state }: Game, { floor, actions, ready, cautions }: Line): Card {
  const steps = actions.map((intent) => `• ${phraseOf(intent, namerOf(state.names))}`);
  const lines = [...steps, ...cautions.map((caution) => `⚠️ ${caution}`)];
  return card("info", {
    title: "Your line",
    lines: ready ? [...lines, "You pass the floor without a word."] : [floor.ask, ...lines, howToSpeak(floor)],
  });
}

/** A player's private page. It is built from the same perception as a model's prompt. */
export async function panel(context: Context): Promise<Card> {
  const game = await gameHere(context);
  const { record, rules, state } = game;
  const character = characterOf(game, context.user.id);
  if (!character) throw new UserError("You are not in this game. Use /join first.");
  const { actor, name } = character;
  const line = await lineOf(context.games.desk, game, context.user.id);
  if (line && state.status[actor] !== ACTIVE) return lineCard(game, line);
  if (state.status[actor] !== ACTIVE)
    return note(`${name} is no longer in play (${state.status[actor]}). /status shows how the game stands.`);
  if (state.result)
    return note(`The game is over, and ${name} is still stranded. A host can begin another with /island start.`);

  const perception = perceive(
    rules,
    state,
    await context.games.desk.store.games.events(record.id, state.turn - RECENT_TURNS),
    actor,
  );
  // The rest of what is public is in the channel already.
  const concernsMe = (event: GameEvent): boolean =>
    !isPublic(event) || [event.actor, event.to, event.from].includes(actor);
  const lately = perception.recent.filter(
    (event) => event.turn >= state.turn - 1 && concernsMe(event) && rules.kindOf(event)?.prominence !== "unspoken",
  );
  const privately = recollect(perception, lately, roomFor(MOST_TOKENS_SEEN));
  const plan = await context.games.plans.of(toPlan(game), actor);
  const next = viewFor(rules, await stateToActOn(context.games.desk, game, context.user.id), actor);
  const ideas = suggestions(rules, next).map((intent) => phraseOf(intent, namerOf(state.names)));
  return card("info", {
    title: `${name}, turn ${state.turn}: ${perception.view.actionPoints} AP`,
    lines: briefing(rules, perception.view),
    chart: ownChart(game, actor),
    sections: [
      { title: "What you saw", lines: privately },
      line
        ? { title: "You have the floor", lines: lineCard(game, line).lines }
        : {
            title: state.phase === "floor" ? `Your plan for turn ${state.turn + 1}` : "Your plan",
            lines: describePlan(game, plan?.decision.actions ?? [], Boolean(plan?.ready)),
          },
    ].filter(({ lines }) => lines.length > 0),
    footer: `Ideas for /act: ${ideas.join(" · ")}`,
  });
}

export const me = defineCommand({
  name: "me",
  description: "Your castaway's map, pack, offers and plan",
  audience: "player",
  options: {},
  run: panel,
});

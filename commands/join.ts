import { oneOf } from "../src/common/text.js";
import { whenRevealed } from "../src/games/backstage.js";
import type { Game } from "../src/games/game.js";
import { gameStamp, isOfGame } from "../src/games/play/stamp.js";
import { characterOf, everPlayed, freeAgents } from "../src/games/players.js";
import { keyOf } from "../src/minds/menu/choice.js";
import { type Card, card } from "../src/story/post.js";
import { type Context, defineCommand, optional, words } from "./command.js";
import { carried, MY, menus, stamped } from "./play/controls.js";
import { openTurn, panel } from "./play/turn.js";
import { gameHere } from "./shared.js";

const welcome = (game: Game, typing: boolean): string[] => [
  "🏝️ Get off the island: build a raft and sail. Seats are few.",
  typing
    ? "👆 Each turn, set your work with /act. /me details:true shows all you know."
    : "👆 Each turn, tap My turn and pick your work. Miss one, and an autopilot plays.",
  typing
    ? "🤝 /say speaks, and /act also whispers and deals. Anyone may lie."
    : "🤝 Say, Whisper or Deal first, if you like. Anyone may lie.",
  "🤖 What you type is stored, and sent to an AI model provider (see /privacy about).",
  `👁️ Whispers and secret deals are shown ${whenRevealed(game)}. A host can see them now.`,
];

async function tooLate(context: Context, closed: string): Promise<Card> {
  const game = await gameHere(context);
  const agents = freeAgents(game);
  const choices = agents.map(({ actor, name, model }) => ({
    label: name,
    value: keyOf(actor),
    description: `now played by ${model}`,
  }));
  const typing = context.place.platform === "terminal";
  return card("info", {
    title: "Take over an agent",
    lines: [
      `${closed} You can take over an agent instead, with their pack, allies and promises.`,
      typing ? `Use /join with the name ${oneOf(agents.map(({ name }) => name))}.` : "You get one castaway a game.",
    ],
    controls: menus("Whom will you play?", [MY.agent, { at: gameStamp(game) }], "who", choices),
  });
}

async function arrive(context: Context, name: string | undefined): Promise<Card> {
  const { games, place, user } = context;
  const game = await gameHere(context);
  const known = everPlayed(game, user.id);
  const arrival = await games.players.join(place.channelId, user.id, name, user.name);
  if ("closed" in arrival) return tooLate(context, arrival.closed);
  if (known) return openTurn(context);
  const own = await panel(context, welcome(game, place.platform === "terminal"));
  return arrival.unranked
    ? { ...own, footer: `You play unranked, because ${arrival.unranked}. This game will not count in the tables.` }
    : own;
}

export const join = defineCommand<{ name: string | undefined }>({
  name: "join",
  description: "Join the game as a castaway",
  audience: "player",
  form: { title: "Join the game", fields: { name: "Your castaway's name (optional)" } },
  options: { name: optional(words("Your castaway's name (your own by default)", 100)) },
  async run(context, { name }) {
    // A member's own name is read by others too.
    if (!name) await context.games.screening.admit(context.place.serverId, [context.user.name]);
    return arrive(context, name);
  },
});

export const takeOver = defineCommand({
  name: MY.agent,
  description: "Take over an agent",
  audience: "player",
  hidden: true,
  options: { ...stamped, who: carried("the agent") },
  async run(context, { at, who }) {
    const game = await gameHere(context);
    if (!isOfGame(game, at)) return openTurn(context, ["⌛ That was for an earlier game. Nothing was changed."]);
    const free = freeAgents(game);
    if (characterOf(game, context.user.id) || free.length === 0) return openTurn(context);
    const agent = free.find(({ actor }) => keyOf(actor) === who);
    return agent ? arrive(context, agent.name) : tooLate(context, "That one is no longer free.");
  },
});

import { card } from "../src/story/post.js";
import { defineCommand, optional, text } from "./command.js";
import { panel } from "./me.js";

const WELCOME = [
  "Each turn, /me shows what you know and /act sets your plan, such as: go forest, gather wood.",
  "/say speaks aloud. To deal: /act invite NAME, or /act offer NAME 2 wood for 1 vine. /help has the rules.",
  "What you say and whisper is stored, and sent to the provider of any model that plays. The host can look at your secrets.",
];

export const join = defineCommand({
  name: "join",
  description: "Join the game as a castaway",
  audience: "player",
  options: { name: optional(text("Your castaway's name (your own by default)", 100)) },
  async run(context, { name }) {
    await context.games.players.join(context.place.channelId, context.user.id, name ?? context.user.name);
    const own = await panel(context);
    return card("info", { ...own, sections: [...(own.sections ?? []), { title: "How to play", lines: WELCOME }] });
  },
});

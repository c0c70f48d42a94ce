import { UserError } from "../src/common/errors.js";
import { onShow } from "../src/games/game.js";
import { spectatorChart } from "../src/story/chart.js";
import { card } from "../src/story/post.js";
import { defineCommand } from "./command.js";
import { gameHere, secrecyNote } from "./shared.js";

export const map = defineCommand({
  name: "map",
  description: "The map, as spectators may see it",
  audience: "anyone",
  options: {},
  async run(context) {
    const game = onShow(await gameHere(context));
    const chart = spectatorChart(game);
    if (!chart) throw new UserError("This world has no map. Try /status.");
    const secrecy = secrecyNote(game);
    return card("info", {
      title: `${game.world.title}, turn ${game.state.turn}`,
      lines: [],
      chart,
      footer: secrecy && `${secrecy} · Players see their own map with /me`,
    });
  },
});

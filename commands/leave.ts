import { note } from "../src/story/post.js";
import { defineCommand } from "./command.js";

export const leave = defineCommand({
  name: "leave",
  description: "Leave the game for good (to leave only an alliance, use /act leave)",
  audience: "player",
  options: {},
  async run({ games, place, user }) {
    await games.players.leave(place.channelId, user.id);
    return note("You have left the game.");
  },
});

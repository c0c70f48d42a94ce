import { counted } from "../../src/common/text.js";
import { MAX_EXPORT_BYTES } from "../../src/games/privacy/export.js";
import { card, note } from "../../src/story/post.js";
import { defineCommand } from "../command.js";

export const NOTHING_STORED = "Nothing is stored about you in this server.";

export const exportMember = defineCommand({
  name: "privacy export",
  description: "Download what is stored about you in this server",
  audience: "anyone",
  options: {},
  async run({ games, place, user }) {
    const { text, isEmpty, sealed, gamesLeftOut } = await games.privacy.export({
      serverId: place.serverId,
      userId: user.id,
    });
    if (isEmpty) return note(NOTHING_STORED);
    const limit = `A file holds ${MAX_EXPORT_BYTES / 1e6} MB, so it leaves out ${counted(gamesLeftOut, "game")}, which it lists.`;
    return card("info", {
      title: "📦 Your data",
      lines: [
        "This is what is stored about you in this server. For another server, use the command there.",
        ...(sealed ? ["A sealed game is under way, so agents' memories of it are left out until it ends."] : []),
        ...(gamesLeftOut > 0 ? [limit] : []),
      ],
      file: { name: "castaways-data.json", text },
    });
  },
});

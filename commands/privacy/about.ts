import { uniq } from "es-toolkit";
import { allOf, counted } from "../../src/common/text.js";
import { modelsIn } from "../../src/models/prices.js";
import { SCRIPTED, splitModel } from "../../src/models/providers.js";
import { button } from "../../src/story/controls.js";
import { card } from "../../src/story/post.js";
import { defineCommand } from "../command.js";

export const about = defineCommand({
  name: "privacy about",
  description: "What the bot stores about you, and who sees it",
  audience: "anyone",
  options: {},
  async run({ games: { lineup, privacy }, place }) {
    const models = modelsIn(lineup).filter((model) => model !== SCRIPTED);
    const providers = allOf(uniq(models.map((model) => splitModel(model).providerId)));
    const sent = providers
      ? `Your character's name and words go to the providers of the models that play (${providers}). Your user id does not.`
      : "The minds are scripted, so no language model reads your words.";
    const removal = `This server's data is erased ${counted(privacy.retentionDays, "day")} after the bot is removed.`;
    return card("info", {
      title: "🔒 Privacy",
      lines: [
        "The bot stores your user id and what you do with it: your character, words, plans, picks, votes, interviews and acts as a host. It cannot read your chat.",
        `${sent}${privacy.options.moderator ? " What you write also goes to a moderation service." : ""}`,
        "Agents remember what they hear. Whispers and other secrets are shown when a game ends, and a host who is not playing can see them sooner.",
        "/privacy export gives you a copy of your data, and /privacy erase removes it.",
        ...(place.platform === "discord" ? [removal] : []),
      ],
      controls: [[button("Export my data", "privacy export"), button("Erase my data…", "privacy erase")]],
    });
  },
});

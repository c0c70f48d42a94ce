import { MAX_SPEECH_LENGTH } from "../src/engine/decision.js";
import { note } from "../src/story/post.js";
import { defineCommand, text } from "./command.js";

export const broadcast = defineCommand({
  name: "broadcast",
  description: "Announce anything, true or not, to every castaway",
  audience: "host",
  options: { text: text("What they hear", MAX_SPEECH_LENGTH) },
  async run({ games, place }, values) {
    await games.hosting.usePower(place.channelId, () => ({ type: "broadcast", text: values.text }));
    return note("Announced. The castaways hear it before they next decide.");
  },
});

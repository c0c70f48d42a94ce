import { MAX_SPEECH_LENGTH } from "../src/engine/decision.js";
import { note } from "../src/story/post.js";
import { defineCommand, text } from "./command.js";

export const say = defineCommand({
  name: "say",
  description: "Speak aloud as your castaway",
  audience: "player",
  options: { text: text("What you say", MAX_SPEECH_LENGTH) },
  async run({ games, place, user }, values) {
    const fromFloor = await games.players.say(place.channelId, user.id, values.text);
    return note(
      fromFloor ? "That is your line. Everyone hears it next." : "Said. The others hear it before they next decide.",
    );
  },
});

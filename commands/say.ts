import { MAX_SPEECH_LENGTH } from "../src/engine/decision.js";
import { characterOf } from "../src/games/players.js";
import { unjudgedHint } from "../src/minds/hints.js";
import { Vocabulary } from "../src/minds/vocabulary.js";
import { note } from "../src/story/post.js";
import { defineCommand, text } from "./command.js";
import { gameHere } from "./shared.js";

export const say = defineCommand({
  name: "say",
  description: "Speak aloud as your castaway",
  audience: "player",
  options: { text: text("What you say", MAX_SPEECH_LENGTH) },
  async run(context, values) {
    const { games, place, user } = context;
    const fromFloor = await games.players.say(place.channelId, user.id, values.text);
    const game = await gameHere(context);
    const { names, turn } = game.state;
    const hint = unjudgedHint(values.text, new Vocabulary(game.rules, names, characterOf(game, user.id)?.actor, turn));
    return note(
      fromFloor ? "That is your line. Everyone hears it next." : "Said. The others hear it before they next decide.",
      ...(hint ? [hint] : []),
    );
  },
});

import { GOAL_EXAMPLES, readChallenge } from "../../src/games/powers/goals.js";
import { note } from "../../src/story/post.js";
import { defineCommand, optional, text } from "../command.js";
import { meddle } from "./shared.js";

export const challenge = defineCommand({
  name: "god challenge",
  description: "Offer a prize to the first who reaches a place, holds or brings items, or makes a trade",
  audience: "host",
  options: {
    // Nobody reads these words: the engine announces the goal in its own.
    text: optional(
      text(
        'Such as "bring 3 food to the wreck for 2 pearls in 4 turns". Left out, chance decides',
        100,
        () => GOAL_EXAMPLES,
      ),
    ),
  },
  deed: () => "set a challenge",
  async run(context, values) {
    const { lines } = await meddle(context, (survey) => ({
      type: "challenge",
      ...readChallenge(survey, values.text ?? ""),
    }));
    return note(...lines);
  },
});

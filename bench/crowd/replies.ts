import { readPrompt } from "../../test/support/prompt-player.js";

const SPEAKS_EVERY = 3;
const CHANGES_EVERY = 2;
const LINES = ["Is there enough to eat", "Who can spare a tool", "The work goes slowly here", "What news is there"];

/** A reply made from the prompt alone: a standing order that it offers, and now and then a line for whoever is near. */
export function replyTo(text: string): string {
  const { me, turn, replying, reflecting, now } = readPrompt(text);
  if (reflecting) return JSON.stringify({ happened: "I worked.", beliefs: "They are fair.", plan: "I will go on." });
  const moves = /^Open to you here: (.*)\.$/m.exec(now)?.[1]?.split("; ") ?? [];
  const lasting = moves.filter((move) => /^(keep|work|supply) /.test(move));
  const pick = me.length + turn;
  const fresh = lasting.length > 0 ? lasting[pick % lasting.length] : moves[0];
  const plan = now.includes("list no work") && pick % CHANGES_EVERY !== 0 ? undefined : fresh;
  return JSON.stringify({
    thought: `${me} weighs up turn ${turn}.`,
    say: pick % SPEAKS_EVERY === 0 ? `${LINES[pick % LINES.length]}, on day ${turn}? I have ${pick} worries.` : "",
    actions: replying || !plan ? [] : [plan],
  });
}

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Chance } from "../../src/engine/chance.js";
import type { ModelRequest } from "../../test/support/model-server.js";
import { playFromPrompt } from "../../test/support/prompt-player.js";

const TALKATIVENESS = 0.6;
const WORDS_A_LINE = 12;
const WORDS = `tide gull rope sand wind timber reef dusk smoke salt shell rain palm crab sail rock
  north south carry share watch build trust leave wait bring keep early late dry cold hungry`.split(/\s+/);

const Reply = z.looseObject({ say: z.string().optional() });

/** The stand-in player, slowed down, and made to talk: by itself it would give the channel few lines. */
export function slowTalker(seconds: number, chance: Chance): (request: ModelRequest) => Promise<string> {
  return async ({ text }) => {
    await sleep(seconds * 1000);
    const reply = Reply.parse(JSON.parse(playFromPrompt(text)));
    const words = Array.from({ length: WORDS_A_LINE }, () => chance.pick(WORDS)).join(" ");
    return JSON.stringify({ ...reply, say: reply.say || (chance.odds(TALKATIVENESS) ? words : "") });
  };
}

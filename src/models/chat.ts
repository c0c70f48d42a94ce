import type { Send } from "./connection.js";
import type { Prompt, Reply } from "./contract.js";
import type { Dialect, Wording } from "./dialect.js";
import { Failure } from "./failure.js";
import { type Heard, replyBehind, replyIn } from "./replies.js";
import { mostTokens } from "./tokens.js";

/** For the chat template that a server puts round the messages. */
const TEMPLATE_TOKENS = 64;
/** More than there are parts of a request to refuse. */
const MOST_LESSONS = 8;

/** Asks until the server accepts the wording. */
async function ask(prompt: Prompt, dialect: Dialect, stretch: number, send: Send): Promise<Heard & { cap: number }> {
  for (let lessons = 0; ; lessons++) {
    let sent: Wording = dialect.word(prompt, stretch);
    try {
      const heard = await send(() => {
        sent = dialect.word(prompt, stretch);
        const text = JSON.stringify([prompt.messages, sent.format === "json_schema" && prompt.schema]);
        return {
          path: "/chat/completions",
          body: dialect.body(prompt, sent),
          most: { inputTokens: mostTokens(text) + TEMPLATE_TOKENS, outputTokens: sent.cap },
          rescue: replyBehind,
          read(body, usage) {
            if (usage !== "unknown") dialect.checkCount(prompt, usage.inputTokens);
            return replyIn(body);
          },
        };
      });
      dialect.thinks ||= heard.thought;
      return { ...heard, cap: sent.cap };
    } catch (error) {
      if (!(error instanceof Failure) || lessons === MOST_LESSONS || !dialect.learn(error, sent, prompt)) throw error;
    }
  }
}

/** A blank reply is asked for once more, and a cut-off one once more if there is more room to give. */
export async function chat(prompt: Prompt, dialect: Dialect, send: Send): Promise<Reply> {
  const { stretch } = dialect;
  const first = await ask(prompt, dialect, stretch, send);
  let last = first;
  if (first.ending === "whole" && !first.content.trim()) {
    last = await ask(prompt, dialect, stretch, send);
  } else if (first.ending === "cut-off") {
    // A model that has only now been seen to think gets room for that first.
    const wider = [stretch, stretch * 2].find((tried) => dialect.word(prompt, tried).cap > first.cap);
    if (wider) last = await ask(prompt, dialect, wider, send);
    if (wider && last.ending === "whole") dialect.keepStretch(wider);
  }
  return { content: last.content, ending: last.ending };
}

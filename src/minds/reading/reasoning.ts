const NAMES = "think|thinking|thought|thoughts|reasoning|analysis|scratchpad";
const OPENING = `<(?:${NAMES})(?: [^<>]{0,80})?>|\\[think\\]|◁think▷|<\\|channel\\|>analysis`;
const CLOSING = `</(?:${NAMES}) ?>|\\[/think\\]|◁/think▷|<\\|channel\\|>final`;
const TAG = new RegExp(`(${OPENING})|${CLOSING}`, "gi");

/** A reply less its reasoning. It is undefined when a block of reasoning never ends. */
export function withoutReasoning(content: string): string | undefined {
  let [answer, depth, from] = ["", 0, 0];
  for (const { 0: tag, 1: opening, index } of content.matchAll(TAG)) {
    if (opening) {
      if (depth++ === 0) answer += content.slice(from, index);
    } else if (depth > 0) depth--;
    // Some servers put the opening tag in the prompt, so all that came before was reasoning.
    else answer = "";
    from = index + tag.length;
  }
  return depth > 0 ? undefined : answer + content.slice(from);
}

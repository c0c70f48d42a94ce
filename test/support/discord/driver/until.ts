import type { State } from "../state.js";

export type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>;

export function transcript(state: State) {
  const section = (title: string, lines: string[]) => [`${title}:`, ...(lines.length ? lines : ["none"])].join("\n  ");
  const messages = [...state.messages.values()].slice(-25).map((m) => {
    const marks = (["ephemeral", "deleted", "loading"] as const).filter((mark) => m[mark]).map((mark) => ` (${mark})`);
    return `#${state.channels.get(m.channelId)?.name} ${m.author}${marks.join("")}: ${JSON.stringify(m.text.slice(0, 300))}`;
  });
  const requests = state.requests
    .slice(-15)
    .map((r) => [r.method, r.path, r.status, r.code, r.fault && `(injected ${r.fault})`].filter(Boolean).join(" "));
  return [
    section("Violations", state.violations),
    section("Last messages", messages),
    section("Last requests", requests),
  ].join("\n");
}

/** Checks again after every request and gateway event, so the condition should be about Discord's state. */
export function until<T>(state: State, condition: () => T, what: string, timeoutMs: number): Promise<Truthy<T>> {
  // Made here so that the stack points at the test.
  const timeout = new Error();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      timeout.message = `Waited ${timeoutMs} ms for ${what}.\n${transcript(state)}`;
      reject(timeout);
    }, timeoutMs).unref();

    function stop() {
      clearTimeout(timer);
      state.events.off("change", check);
    }

    function check() {
      try {
        const value = condition();
        if (!value) return;
        resolve(value as Truthy<T>);
      } catch (error) {
        reject(error);
      }
      stop();
    }

    state.events.on("change", check);
    check();
  });
}

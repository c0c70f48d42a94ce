import type { Store } from "../store/index.js";

/** A stored game as one page of HTML. */
export async function replayPage(_store: Store, gameId: string): Promise<string> {
  return `<!doctype html><title>${gameId}</title>`;
}

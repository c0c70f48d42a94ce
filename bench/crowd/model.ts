import { setTimeout as sleep } from "node:timers/promises";
import { startModelServer } from "../../test/support/model-server.js";
import { replyTo } from "./replies.js";

// A process of its own, so that its work is not counted as the application's.
const delay = Number(process.argv[2]);
const server = await startModelServer({
  async answer({ text }) {
    server.requests.length = 0;
    await sleep(delay);
    return replyTo(text);
  },
});
process.send?.(server.baseUrl);
process.once("disconnect", () => process.exit());

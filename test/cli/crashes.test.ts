import pino from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { logCrashes } from "../../src/cli/log.js";
import { isAbandonedSocket } from "../../src/discord/faults.js";

test("a socket that discord.js has abandoned does not end the bot, and any other stray error does", () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const on = vi.spyOn(process, "on").mockReturnThis();
  const exit = vi.spyOn(process, "exit").mockImplementation(() => undefined as never);
  logCrashes(pino({ level: "silent" }), isAbandonedSocket);
  const hear = on.mock.lastCall?.[1] as (error: Error) => void;
  hear(new Error("Opening handshake has timed out"));
  expect(exit).not.toHaveBeenCalled();
  hear(new Error("Anything else"));
  expect(exit).toHaveBeenCalledWith(1);
});

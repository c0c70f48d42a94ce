import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { setUpBuiltBot } from "../support/built-bot.js";
import { PATIENCE } from "../support/patience.js";
import { POSTGRES } from "../support/postgres.js";

const [, ...HEALTH_CHECK] = JSON.parse(/^ +CMD (.+)$/m.exec(readFileSync("Dockerfile", "utf8"))?.[1] ?? "");

test("the bot refuses a taken port before it logs in, and on a free one passes the Dockerfile's health check", async () => {
  const { discord, launch } = await setUpBuiltBot(() => ({}));
  const squatter = createServer().listen(0, "127.0.0.1").unref();
  await once(squatter, "listening");
  const env = { CASTAWAYS_MONITOR_PORT: String((squatter.address() as AddressInfo).port) };
  const refused = launch(env);
  expect([await refused.exited, discord.logins]).toEqual([2, 0]);
  expect(refused.output.stderr).toMatch(/the port is taken/);

  await once(squatter.close(), "close");
  const bot = launch(env);
  await bot.online();
  const { stdout } = await vi.waitFor(() => promisify(execFile)(process.execPath, HEALTH_CHECK, { env }), {
    timeout: PATIENCE,
    interval: 250,
  });
  expect(JSON.parse(stdout)).toEqual({
    ok: true,
    gateway: true,
    database: true,
    sweep: true,
    ...(POSTGRES && { workers: true }),
  });
  expect(await bot.stop()).toBe(0);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { redactor } from "../../src/cli/log.js";
import { readSettings } from "../../src/cli/settings.js";
import { tempFolder } from "../support/temp-folder.js";

function read(environment, dotEnv = "") {
  const file = join(tempFolder(), ".env");
  writeFileSync(file, dotEnv);
  return readSettings(environment, file);
}

test("with no key the minds are scripted, and nothing is contacted", () => {
  expect(readSettings({}, ".env.example")).toMatchObject({
    models: ["scripted"],
    endpoints: new Map(),
    discordToken: undefined,
  });
});

test("a key alone picks one cheap model", () => {
  const { models, endpoints } = read({ OPENAI_API_KEY: "sk-1" });
  expect(models).toEqual(["openai/gpt-4.1-mini"]);
  expect(endpoints.get("openai")).toMatchObject({ timeoutSeconds: 10, concurrency: 16 });
});

test(".env is read as people save it", () => {
  const saved = '\ufeffDISCORD_TOKEN = "Bot abc.def" \r\ncastaways_models= Ollama/a/b:1 , SCRIPTED,\r\n';
  expect(read({}, saved)).toMatchObject({ discordToken: "abc.def", models: ["ollama/a/b:1", "scripted"] });
  expect(() => read({}, Buffer.from(saved, "utf16le"))).toThrow(/UTF-16.*UTF-8/);
});

test("the environment wins over .env", () => {
  expect(read({ CASTAWAYS_MAX_CALLS: "7" }, "CASTAWAYS_MAX_CALLS=9").callLimit).toBe(7);
});

test.each([
  [{ CASTAWAYS_MODELS: "gpt-4o" }, /CASTAWAYS_MODELS: "gpt-4o" is not.*provider\/model/],
  [{ CASTAWAYS_MODELS: "openai/gpt-4o" }, /needs a key. Set OPENAI_API_KEY/],
  [{ CASTAWAYS_MAX_CALLS: "lots" }, /CASTAWAYS_MAX_CALLS: must be a number/],
  [{ OPENAI_API_KEY: "k", OPENAI_BASE_URL: "localhost:8080" }, /OPENAI_BASE_URL: must be an address/],
  [{ DISCORD_TOKEN: "abc def" }, /DISCORD_TOKEN: has a space/],
  [{ DATABASE_URL: "postgres://db" }, /DATABASE_URL: .*not supported/],
])("%j is refused with the cure", (environment, message) => {
  expect(() => read(environment)).toThrow(message);
});

test("logs lose keys and tokens", () => {
  const redact = redactor(read({ DISCORD_TOKEN: "token.123456", OPENAI_API_KEY: "sk-12345678" }));
  expect(redact("token.123456 sk-12345678 /webhooks/12/a-b_c/messages")).toBe(
    "[secret] [secret] /webhooks/12/[secret]/messages",
  );
});

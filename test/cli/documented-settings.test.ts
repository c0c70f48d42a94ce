import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { settingNames, settingsFrom } from "../../src/cli/settings.js";
import { PROVIDERS } from "../../src/models/providers.js";

const read = (file) => readFileSync(file, "utf8");
const oursIn = (text) => [...new Set(text.match(/CASTAWAYS_[A-Z_]+/g))].sort();
const ours = oursIn(settingNames().join(" "));

test("the doctor knows every setting that the code names", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => /^(?!generated).*\.ts$/.test(file));
  expect(oursIn(files.map((file) => read(join("src", file))).join())).toEqual(ours);
  expect(ours.length).toBeGreaterThan(10);
});

test.each(["docs/running.md", ".env.example"])("%s has every setting, and no other", (file) => {
  expect(oursIn(read(file))).toEqual(ours);
});

test("each provider's key is documented, and so is every setting that is not a provider's", () => {
  const docs = read("docs/running.md") + read("docs/providers.md");
  const addresses = [...PROVIDERS.values()].map(({ urlSetting }) => urlSetting);
  expect(settingNames().filter((name) => !addresses.includes(name) && !docs.includes(name))).toEqual([]);
});

test("the examples in .env.example are valid", () => {
  const examples = [...read(".env.example").matchAll(/^# (\w+)=(.+)$/gm)].map(([, name, value]) => [name, value]);
  const { lineup } = settingsFrom({ ...Object.fromEntries(examples), OPENAI_API_KEY: "sk-1" });
  expect(lineup.onOffer).toHaveLength(3);
});

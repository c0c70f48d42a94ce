import { expect, test, vi } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { renderControls, targetOf } from "../../src/discord/components.js";
import { renderCard } from "../../src/discord/render.js";
import { button } from "../../src/story/controls.js";
import { card } from "../../src/story/post.js";
import { connectBot } from "../support/live-bot.js";
import { PATIENCE } from "../support/patience.js";

const CALLBACK = "POST /interactions/:id/:token/callback";

/** Makes every query hang, until the function that it returns is called. */
function stallStore(store) {
  let release = () => {};
  const stalled = new Promise<void>((resolve) => {
    release = resolve;
  });
  for (const part of Object.values(store).filter((value) => typeof value === "object")) {
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(part))) {
      const method = part[name];
      if (typeof method === "function" && !(name in Object.prototype))
        part[name] = (...args) => stalled.then(() => method.apply(part, args));
    }
  }
  return release;
}

test("every command, button, menu and text box is acknowledged while the database hangs", async () => {
  const { store, channel, host, member, start, tick, discord } = await connectBot();
  await start();
  await member.command(channel, "join");
  await tick();
  const panel = (await member.command(channel, "me")).message;
  const box = await member.click(panel, "Say");
  const release = stallStore(store);
  const ackOnly = { ackOnly: true };
  const plain = COMMANDS.filter(({ options }) => Object.values(options).every(({ required }) => !required));
  const replies = await Promise.all([
    ...plain.filter(({ name }) => !/stop|erase/.test(name)).map(({ name }) => host.command(channel, name, {}, ackOnly)),
    ...[...channel.messages, panel].flatMap((message) =>
      message.buttons.map(({ custom_id }) => member.click(message, custom_id, ackOnly)),
    ),
    ...panel.menus.map(({ options }) => member.select(panel, options[0].value, ackOnly)),
    member.submit(box, { text: "Hello" }, ackOnly),
  ]);
  expect(replies.length).toBeGreaterThan(30);
  expect(replies.filter(({ ephemeral }) => !ephemeral)).toEqual([]);
  expect(await member.autocomplete(channel, "act", { text: "" })).toEqual([]);
  release();
  const answered = () => replies.every(({ interaction }) => interaction.answer ?? interaction.modal);
  await discord.until(answered, "every answer");
});

test.each([10062, 40060, 160005] as const)(
  "a command whose answer is refused with %i changes nothing",
  async (kind) => {
    const { discord, channel, host, start, record, logs } = await connectBot();
    await start();
    discord.failNext({ route: CALLBACK, kind });
    host.command(channel, "island stop", {}, { timeoutMs: 1 }).catch(() => {});
    await vi.waitUntil(() => logs.length > 0, PATIENCE);
    expect((await record()).status).toBe("running");
    expect(logs.join()).toContain("could not be answered");
  },
);

test("a refusal leaves the panel as it is", async () => {
  const { channel, member, start } = await connectBot();
  await start();
  await member.command(channel, "join");
  const panel = (await member.command(channel, "me")).message;
  const before = panel.text;
  const refusal = await member.submit(await member.click(panel, "Custom"), { text: "fly to the moon" });
  expect([refusal.ephemeral, refusal.message.id === panel.id, panel.text]).toEqual([true, false, before]);
});

test("a menu holds at most 25 choices, and one with none is not shown", () => {
  const menu = (count) => ({
    placeholder: "x".repeat(500),
    call: ["me", {}],
    option: "who",
    choices: Array.from({ length: count }, (_, index) => ({ label: "😀".repeat(200), value: `${index}` })),
  });
  const [only, ...others] = renderControls([menu(0), menu(26)]);
  expect([only.components[0].options.length, others]).toEqual([25, []]);
  expect(only.components[0].options[0].label).toBe(`${"😀".repeat(49)}…`);
});

test("two buttons that do the same have different ids, and an id that is not ours runs nothing", () => {
  const [{ components }] = renderControls([[button("A", "me", { n: 1 }), button("B", "me", { n: 1 })]]);
  expect(new Set(components.map(({ custom_id }) => custom_id)).size).toBe(2);
  expect(targetOf(components[1].custom_id)).toEqual(["me", { n: 1 }]);
  expect(["", "0{", '0["me",[]]', "old:button"].map(targetOf)).toEqual(Array(4).fill(undefined));
});

test("a card that is too long loses lines from its longest part, and cuts no escape or emoji", () => {
  const long = { title: "Long", lines: Array(200).fill("*👩‍👩‍👧‍👦".repeat(100)) };
  const embed = renderCard(
    card("info", {
      title: "*".repeat(999),
      lines: [],
      sections: [long, { title: "Short", lines: ["kept"] }],
      footer: "f".repeat(9999),
    }),
  );
  expect(embed.description).toMatch(/more lines\n\n\*\*Short\*\*\nkept$/);
  expect(embed.description.split("\n")[1]).toMatch(/^(\\\*👩‍👩‍👧‍👦)+(\\\*)?…$/u);
  expect(embed.title.length + embed.description.length + embed.footer.text.length).toBeLessThanOrEqual(6000);
});

import { expect, test } from "vitest";
import { markdown } from "../../bench/look/markdown.js";
import { column } from "../../bench/look/page.js";
import { play } from "../../bench/look/play.js";
import { plain } from "../../src/discord/escape.js";

const reader = { now: 1_000_000, nameOf: () => "Wren" };

test.each([
  ["**Bo** said *so*", "<strong>Bo</strong> said <em>so</em>"],
  ["Hi\n-# one\n-# two", "Hi\n<small>one</small><small>two</small>"],
  ["Hi.\n\n-# one", "Hi.\n\n<small>one</small>"],
  ["<t:1045:R>, <t:880:R>", "<time>in 45 seconds</time>, <time>2 minutes ago</time>"],
  ["<@100000000000000001>", '<span class="mention">@Wren</span>'],
  [plain("-# **a** <b>_c_</b>"), "-# **a** &lt;b&gt;_c_&lt;/b&gt;"],
])("%j is drawn as Discord reads it", (text, html) => {
  expect(markdown(text, reader)).toBe(html);
});

test("every post of a game left running is drawn, and only the player's own are marked private", async () => {
  const witness = await play({ seed: 7, agents: 2, pace: 1, turns: 2, player: true });
  const { channel } = witness;
  const posts = witness.in(channel);
  const answers = posts.filter(({ cause }) => cause);
  const html = column("island", posts, { ...reader, threads: channel.threads });

  expect(witness.violations).toEqual([]);
  expect(witness.turn).toBe(2);
  expect(posts.filter(({ cause }) => !cause).map(({ message }) => message)).toEqual(channel.messages);
  expect(new Set(answers.map(({ turn }) => turn))).toEqual(new Set([0, 1, 2]));
  expect(html.match(/<article>/g)).toHaveLength(posts.length);
  expect(html.match(/Only you can see this ·/g)).toHaveLength(answers.length);
});

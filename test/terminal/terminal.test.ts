import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { parseLine } from "../../commands/parse-line.js";
import { Renderer } from "../../src/terminal/render.js";

test.each([
  ["/island start agents:6 pace: 2", "island start", { agents: "6", pace: "2" }],
  ["  /SAY hello: there, you ", "say", { text: "hello: there, you" }],
  ["/say text:hello there", "say", { text: "hello there" }],
  ["/say read the text: it lies", "say", { text: "read the text: it lies" }],
  ["join Ada King", "join", { name: "Ada King" }],
  ["/reputation Ada King", "reputation", { who: "Ada King" }],
  [
    "/broadcast no bluff: a storm in 3 turns bluff:true",
    "broadcast",
    { text: "no bluff: a storm in 3 turns", bluff: "true" },
  ],
  ["/broadcast text:this is no bluff", "broadcast", { text: "this is no bluff" }],
  ["/broadcast call my bluff if you dare", "broadcast", { text: "call my bluff if you dare" }],
  ["/broadcast bluff:true rescue on turn 9", "broadcast", { text: "rescue on turn 9", bluff: "true" }],
  ["/broadcast rescue is near bluff: false", "broadcast", { text: "rescue is near", bluff: "false" }],
  ["/god answer who:sam bluff:true no it isnt", "god answer", { text: "no it isnt", who: "sam", bluff: "true" }],
  ["/god answer who:sam no it isnt", "god answer", { text: "no it isnt", who: "sam" }],
  ["/god dream Bo run 2 miles", "god dream", { who: "Bo", text: "run 2 miles" }],
  ["/storm bluff false", "storm", { bluff: "false" }],
  ["/promises 2", "promises", { page: "2" }],
  ["/promises Ada King 2 server", "promises", { who: "Ada King", page: "2", server: "true" }],
  ["/trades 2", "trades", { page: "2" }],
  ["/trades page 2", "trades", { page: "2" }],
  ["/rumors", "rumours", {}],
  ["/island start island 6 pace 2", "island start", { world: "island", agents: "6", pace: "2" }],
  ["/god answer it is who:Ada King", "god answer", { text: "it is", who: "Ada King" }],
  ["/storm bluff", "storm", { bluff: "true" }],
  ["/god drop C4 3 wood, 1 axe", "god drop", { tile: "C4", items: "3 wood, 1 axe" }],
])("%s", (line, name, values) => {
  expect(parseLine(line, COMMANDS)).toEqual({ command: expect.objectContaining({ name }), values });
});

test.each([
  ["/island", /Try \/island start/],
  ["/dance", /Try \/help/],
  ["/broadcast a ship is coming bluff", '"/broadcast a ship is coming bluff:true"'],
  ["/broadcast bluff a ship is coming", '"/broadcast a ship is coming bluff:true"'],
  ["/broadcast a ship is coming bluff false", '"/broadcast a ship is coming bluff:false"'],
  ["/broadcast a ship is coming bluf:true", '"/broadcast a ship is coming bluff:true"'],
  ["/broadcast this is no bluff", '"/broadcast text:this is no bluff"'],
  ["/god answer sam no it isnt bluff", /Nothing was posted/],
  ["/god answer no bluff who:sam", '"/god answer no who:sam bluff:true"'],
  ["/trades page:1 page:2", /twice/],
  ["/trades 1 2", /no use for "2"/],
  ["/map now", /no use for "now"/],
])("%s is refused with a hint", (line, message) => {
  expect(() => parseLine(line, COMMANDS)).toThrow(message);
});

test("nobody's text can drive the terminal", () => {
  const text = new Renderer().render({ kind: "speech", speaker: "Bo", text: "\u001b[2Ja\r\nb\u0007", deeds: [] }, 80);
  expect(text).toContain("[2Ja b");
  expect([text.includes("\u001b[2J"), text.includes("\u0007")]).toEqual([false, false]);
});

import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { parseLine } from "../../src/terminal/parse-line.js";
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
  ["/broadcast this is no bluff", "broadcast", { text: "this is no bluff" }],
  ["/god answer it is who:Ada King", "god answer", { text: "it is", who: "Ada King" }],
  ["/storm bluff", "storm", { bluff: "true" }],
  ["/god drop C4 3 wood, 1 axe", "god drop", { tile: "C4", items: "3 wood, 1 axe" }],
])("%s", (line, name, values) => {
  expect(parseLine(line, COMMANDS)).toEqual({ command: expect.objectContaining({ name }), values });
});

test.each([
  ["/island", /Try \/island start/],
  ["/dance", /Try \/help/],
  ["/map now", /no use for "now"/],
])("%s is refused with a hint", (line, message) => {
  expect(() => parseLine(line, COMMANDS)).toThrow(message);
});

test("nobody's text can drive the terminal", () => {
  const text = new Renderer().render({ kind: "speech", speaker: "Bo", text: "\u001b[2Ja\r\nb\u0007", deeds: [] }, 80);
  expect(text).toContain("[2Ja b");
  expect([text.includes("\u001b[2J"), text.includes("\u0007")]).toEqual([false, false]);
});

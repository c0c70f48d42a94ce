import { loadImage } from "@napi-rs/canvas";
import { uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { avatarSvg, colourOf } from "../../src/story/pictures/avatar.js";
import { HEADGEAR } from "../../src/story/pictures/features.js";
import { drawAvatar } from "../../src/story/pictures/index.js";
import { PAINTINGS_KEPT, paint } from "../../src/story/pictures/studio.js";
import { ISLAND } from "../support/island.js";

const cast = ISLAND.cast.slice(0, 8).map(({ name }) => name);

test("no two of the cast share a colour or a hat", () => {
  const hatOf = (name: string) => Object.values(HEADGEAR).find((hat) => avatarSvg(name).includes(hat));
  expect(uniq(cast.map(colourOf))).toHaveLength(8);
  expect(uniq(cast.map(hatOf))).toHaveLength(8);
});

test.each(["Vesper", "李明", '"><b>Bo</b>'])("the avatar of %s holds no name, text, id or link", (name) => {
  expect(avatarSvg(name)).not.toContain(name);
  expect(avatarSvg(name)).not.toMatch(/<text|\bid=|href|url\(/);
});

test("an avatar is a square PNG, and the shared one is nobody's", async () => {
  const pictures = await Promise.all([undefined, "", ...cast].map(drawAvatar));
  expect(uniq(pictures.map((png) => png.toString("base64")))).toHaveLength(10);
  for (const png of pictures) expect(await loadImage(png)).toMatchObject({ width: 128, height: 128 });
});

test("pictures in use are kept, and the rest are forgotten", async () => {
  const [kept, dropped] = await Promise.all([drawAvatar("kept"), drawAvatar("dropped")]);
  for (let index = 0; index < PAINTINGS_KEPT; index++) await Promise.all([drawAvatar(`${index}`), drawAvatar("kept")]);
  expect(await drawAvatar("kept")).toBe(kept);
  const again = await drawAvatar("dropped");
  expect(again).not.toBe(dropped);
  expect(again.equals(dropped)).toBe(true);
});

test("a picture that cannot be drawn is refused, and the next is drawn", async () => {
  await expect(paint({ scenery: {} as never })).rejects.toThrow("could not be drawn");
  expect((await drawAvatar("next")).toString("latin1", 1, 4)).toBe("PNG");
});

test("an urgent picture passes those that are waiting", async () => {
  const waiting = Array.from({ length: 40 }, (_, index) => paint({ avatar: `waiting ${index}` }));
  const urgent = paint({ avatar: "urgent" }, true);
  expect(await Promise.race([waiting.at(-1)?.then(() => "last"), urgent.then(() => "urgent")])).toBe("urgent");
  await Promise.all(waiting);
});

import { type Rationed, tellAllowance } from "../../src/games/play/allowance.js";
import type { Seat } from "../../src/games/play/seat.js";
import { keyOf } from "../../src/minds/menu/choice.js";
import type { Row } from "../../src/story/controls.js";
import { type Card, card } from "../../src/story/post.js";
import { BACK, MY, menus } from "./controls.js";
import { inWords } from "./wording.js";

export const EVERYTHING = "everything";

export function takeBack(seat: Seat): Row[] {
  const parts = seat.free.map((intent) => inWords(seat, intent)).map((label) => ({ label, value: keyOf(label) }));
  if (parts.length === 0 && !seat.ready) return [];
  const choices = [...parts, { label: "Everything", value: EVERYTHING }];
  return menus("Take back…", [MY.undo, { at: seat.stamp }], "key", choices);
}

/** In place of a card that would let the player put together what cannot be sent. */
export function noneLeft(seat: Seat, title: string, kind: Rationed): Card {
  return card("info", {
    title,
    lines: [tellAllowance(seat.game, seat.free, kind), "Take one back, or keep this for the next turn."],
    controls: [...takeBack(seat), [BACK]],
  });
}

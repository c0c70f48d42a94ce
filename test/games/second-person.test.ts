import { expect, test } from "vitest";
import type { GameEvent } from "../../src/engine/events.js";
import { tellTo } from "../../src/games/play/second-person.js";
import type { Stage } from "../../src/story/stage.js";
import { castWorld } from "../../src/worlds/world.js";
import { islandWorld } from "../support/application.js";
import { anIsland } from "../support/island.js";

const { island } = anIsland({ Ann: { at: "D1" }, Bo: { at: "D1" } });
const stage = { world: castWorld(islandWorld()), rules: island.rules, state: island.state } as Stage;
const theft = { type: "theft", item: "axe", from: "pack", success: true };
const raft = { type: "raft_advanced", seats: 1 };

test.each([
  [{ ...theft, actor: "Bo", victims: ["Ann"] }, "Bo steals 1 axe from your pack."],
  [{ ...theft, actor: "Ann", victims: ["Bo"], success: false }, "You are caught trying to steal 1 axe from Bo's pack."],
  [{ ...theft, actor: "Ann", victims: ["Bo"], success: false, reclaimed: true }, "You try to take back 1 axe from Bo."],
  [{ type: "lapsed", actor: "Ann", from: "Bo", kind: "offer" }, "Bo's offer to you lapses unanswered."],
  [{ type: "declined", actor: "Bo", from: "Ann", kind: "offer" }, "Bo declines your offer."],
  [{ type: "allied", joined: ["Ann", "Bo"], members: ["Ann", "Bo"] }, "You and Bo form an alliance."],
  [{ ...theft, actor: "Cy", victims: ["Ann", "Bo"], from: "raft" }, "Cy steals 1 axe from your raft."],
  [{ ...raft, owners: ["Bo", "Ann"] }, "Your raft now has 1 seat."],
  [
    { type: "order_broken", actor: "Ann", passedOver: ["Bo"] },
    "You break the agreed order of seats, and pass over Bo.",
  ],
  [{ type: "dream", actor: "Ann", text: "Ann. Cats and dogs" }, 'You dream: "Ann. Cats and dogs"'],
])("%j is told to Ann as %s", (event, told) => {
  expect(tellTo(stage, "Ann", event as unknown as GameEvent)).toBe(told);
});

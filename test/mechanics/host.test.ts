import { expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Host } from "../../src/mechanics/host.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { anIsland, ask, cacheAt, go, stormOn } from "../support/island.js";

const pair = () => anIsland({ Mara: {}, Bo: {} });

test.each([true, false])("a storm warning goes on the host's record when it falls due (bluff: %s)", (bluff) => {
  const { island, Mara } = pair();
  island.host({ type: "storm", bluff });
  island.turn();
  expect(Mara.sees(Host).record).toEqual({ told: 0, cameTrue: 0 });
  island.turn();
  expect(Mara.sees(Host).record).toEqual({ told: 1, cameTrue: bluff ? 0 : 1 });
});

test("a bluff comes out after three turns, and mere talk is never judged", () => {
  const { island, Mara } = pair();
  island.host({ type: "broadcast", text: "A ship is near.", bluff: true });
  island.host({ type: "broadcast", text: "Good morning." });
  island.wait(3);
  expect(Mara.sees(Host).outcomes).toEqual([]);
  island.turn();
  expect(Mara.sees(Host).outcomes).toEqual([{ turn: 1, text: "A ship is near.", truthful: false }]);
});

test("a stated fact marks maps and is judged by the world, whatever the host calls it", () => {
  const { island, Mara, Bo } = pair();
  island.host({ type: "broadcast", text: "Try the north cave.", fact: cacheAt("C2"), bluff: false });
  island.turn({ Mara: [go("cache")] });
  expect([Mara.at, Mara.opinions, Bo.sees(Land).places]).toEqual(["C2", {}, { cache: "C2" }]);
  island.wait(3);
  expect([Bo.sees(Host).record, Bo.sees(Land).places]).toEqual([{ told: 1, cameTrue: 0 }, {}]);
});

test("a castaway asks one question a turn, and the host answers it once", () => {
  const { island, Mara } = pair();
  island.turn({ Mara: [ask("Is it real?")], Bo: [ask("Any food?")] }, { Mara: [ask("Well?")] });
  expect(island.happened("asked")).toHaveLength(2);
  island.host({ type: "answer", target: "Mara", text: "Yes." });
  expect(island.happened("answered")).toMatchObject([{ to: "Mara", witnesses: "all" }]);
  expect(Mara.sees(Host).questions).toEqual([{ actor: "Bo", turn: 1 }]);
  expect(() => island.host({ type: "answer", target: "Mara", text: "No." })).toThrow(UserError);
});

test("a question that the host ignores lapses", () => {
  const { island } = pair();
  island.turn({ Mara: [ask("Is it real?")] });
  island.wait(3);
  expect(() => island.host({ type: "answer", text: "Yes." })).toThrow(UserError);
});

test.each([false, undefined])(
  "a forecast is judged by the weather, whatever the host calls it (bluff: %s)",
  (bluff) => {
    const { island, Mara } = pair();
    island.host({ type: "broadcast", text: "A storm comes on turn 2.", fact: stormOn(2), bluff });
    island.wait(2);
    expect(Mara.sees(Host).record).toEqual({ told: 1, cameTrue: 0 });
  },
);

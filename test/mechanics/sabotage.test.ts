import { expect, test } from "vitest";
import { anIsland, sabotage } from "../support/island.js";

const beach = (owner: string, work: number) =>
  anIsland(
    { Mara: { at: "A4" }, Bo: { at: owner }, Pip: { at: "G7" } },
    { rafts: [{ at: "A4", owners: ["Bo"], work }] },
  );

test("sabotage undoes 3 work under the owner's nose, once a game", () => {
  const { island, Bo, Pip } = beach("A4", 7);
  island.turn({ Mara: [sabotage("Bo")] });
  island.turn({ Mara: [sabotage("Bo")] });
  expect([island.rafts[0]?.work, Bo.opinions, Pip.opinions]).toEqual([4, { Mara: -8 }, {}]);
});

test("an owner who is away learns of the damage, but not who did it", () => {
  const { island, Bo } = beach("G1", 2);
  island.turn({ Mara: [sabotage("Bo")] });
  expect(Bo.heard).toEqual(["Someone has sabotaged your raft, undoing 2 work."]);
  expect([island.rafts[0]?.work, Bo.opinions]).toEqual([0, {}]);
});

test("a try from afar, or on a raft with no work, is refused and does not use it up", () => {
  const { island, Mara, Pip } = beach("A4", 0);
  island.turn({ Mara: [sabotage("Bo")], Pip: [sabotage("Bo")] });
  expect(island.happened("refused")).toHaveLength(2);
  expect([Mara.view.parts.sabotage, Pip.view.parts.sabotage]).toEqual([true, true]);
});

import { expect, test } from "vitest";
import { Decision } from "../../src/engine/decision.js";
import { belated } from "../../src/minds/belated.js";
import {
  accept,
  accuse,
  anIsland,
  ask,
  claim,
  counter,
  decline,
  go,
  invite,
  offer,
  packHas,
} from "../support/island.js";

function offered(...more) {
  const game = anIsland({ ann: { pack: { wood: 3 } }, bob: { pack: { vine: 3 } } });
  const { island } = game;
  island.turn({ ann: [offer("bob", { wood: 3 }, { vine: 1 }), ...more] });
  const asked = island.state;
  return { ...game, late: (...actions) => belated(island.rules, asked, "bob", Decision.parse({ actions })).actions };
}

test.each([undefined, "ann", "1"])("a late yes to %s does not take the offer that replaced it", (target) => {
  const { island, bob, late } = offered();
  island.turn({ ann: [offer("bob", { wood: 1 }, { vine: 3 })] });
  island.turn({ bob: late(accept(target)) });
  expect(bob.pack.vine).toBe(3);
  expect(bob.refusals).toContain("#1");
});

test("a late answer names what it meant, and goes if it meant no one thing", () => {
  const { late } = offered(invite("bob"));
  const haggle = counter({ vine: 1 }, { wood: 4 });
  expect(late(haggle, decline("#2"), accept("ann"), accept("#3"))).toEqual([
    { ...haggle, target: "#1" },
    decline("#2"),
  ]);
});

test("claims go, and a question to the host stays", () => {
  const kept = [ask("Why?"), go("wreck")];
  expect(offered().late(claim(packHas("bob", 3, "vine")), accuse("ann", "theft"), ...kept)).toEqual(kept);
});

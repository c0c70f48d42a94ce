import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { hashState } from "../../src/engine/state.js";
import { scriptedDecision } from "../../src/minds/policies/index.js";
import { castWorld } from "../../src/worlds/world.js";
import { ISLAND } from "../support/island.js";
import { type Policy, simulate } from "../support/simulate.js";

/** The state's hash leaves speech out, so the decisions are hashed as well. */
function fingerprint(agents: number, seed: number): string {
  const decisions = createHash("sha256");
  const policy: Policy = (...asked) => {
    const decision = scriptedDecision(...asked);
    decisions.update(JSON.stringify(decision));
    return decision;
  };
  const { state } = simulate(castWorld(ISLAND, { agents }), seed, { policy });
  return `turn ${state.turn}, state ${hashState(state).slice(0, 16)}, decisions ${decisions.digest("hex").slice(0, 16)}`;
}

// Other worlds share the island's mechanics and scripted play. Update these only for a change meant for the island.
test("scripted games on the island come out as recorded", { timeout: 120_000 }, () => {
  expect([fingerprint(2, 1), fingerprint(4, 1), fingerprint(4, 7), fingerprint(8, 3)]).toMatchInlineSnapshot(`
    [
      "turn 15, state 532c3a33204f4ca3, decisions 450ac73b7ca570f2",
      "turn 19, state 7d2483e94e9903ee, decisions aad9b891ef8d0dfb",
      "turn 16, state ab5944864c25debd, decisions f7d14bd607a3e760",
      "turn 17, state c92a5ca867c939ea, decisions fffb9f4d89d7902e",
    ]
  `);
});

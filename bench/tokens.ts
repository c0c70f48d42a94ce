import { Command } from "commander";
import { meanBy, range, sumBy, toMerged } from "es-toolkit";
import { loadWorld } from "../src/worlds/load.js";
import { count } from "./count.js";
import { type Measured, measureGame } from "./tokens/game.js";
import { dealing, offering, ordering, type Policy, working } from "./tokens/talkers.js";
import type { Sent } from "./tokens/wire.js";

const { games, agents, long } = new Command("bench:tokens")
  .description("Counts the calls and input tokens that talkative agents put on the wire, against the targets.")
  .option("--games <n>", "seeds for each row", count, 5)
  .option("--agents <n>", "how many of the cast play", count, 4)
  .option("--no-long", "leave out the game of 300 turns")
  .parse()
  .opts<{ games: number; agents: number; long: boolean }>();

const island = loadWorld();
/** Agents who never launch would play on to the last turn. */
const TURNS = 25;
const ROWS: {
  name: string;
  policy: Policy;
  turns?: number;
  targets: [calls: number, tokens: number, fresh?: number];
}[] = [
  { name: "Talk and work", policy: working, turns: TURNS, targets: [1.5, 3000, 1500] },
  { name: "Whole games, with deals and standing orders", policy: ordering, targets: [1.5, 3000, 1500] },
  { name: "Whole games, with deals and no orders", policy: dealing, targets: [1.5, 3000, 1500] },
  { name: "An offer to everyone on every turn", policy: offering, turns: TURNS, targets: [2.4, 5000] },
];
const KINDS: Sent["kind"][] = ["plan", "reply", "floor", "reflection"];

function against(value: number, target: number | undefined, digits = 0): string {
  const shown = value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return target === undefined
    ? shown
    : `${shown} (${value <= target ? "meets" : "MISSES"} ${target.toLocaleString("en")})`;
}
const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

row("Per agent-turn", "Calls", "Input tokens", "New tokens", `Calls × tokens: ${KINDS.join(", ")}`);
row(...range(5).map(() => "---"));
for (const { name, policy, turns, targets } of ROWS) {
  const played: Measured[] = [];
  for (const seed of range(1, games + 1)) played.push(await measureGame(island, policy, { seed, turns, agents }));
  const sent = played.flatMap((game) => game.sent);
  const agentTurns = sumBy(played, (game) => game.agentTurns);
  const parts = KINDS.map((kind) => sent.filter((request) => request.kind === kind)).map((requests) =>
    requests.length === 0
      ? "none"
      : `${(requests.length / agentTurns).toFixed(2)} × ${Math.round(meanBy(requests, ({ tokens }) => tokens))}`,
  );
  row(
    name,
    against(sent.length / agentTurns, targets[0], 2),
    against(sumBy(sent, ({ tokens }) => tokens) / agentTurns, targets[1]),
    against(sumBy(sent, ({ newTokens }) => newTokens) / agentTurns, targets[2]),
    parts.join(", "),
  );
}

if (long) {
  // Nobody starves, and no raft can be finished, so the whole cast deals and quarrels to the end.
  const endless = toMerged(island, {
    limits: { turns: 300 },
    mechanics: { survival: { nightsToDie: 1000 }, raft: { workPerSeat: 100_000 } },
  });
  const { sent } = await measureGame(endless, dealing, { seed: 1, agents });
  const [early = 0, late = 0] = [30, 300].map((last) =>
    meanBy(
      sent.filter(({ kind, turn }) => kind === "plan" && turn > last - 5 && turn <= last),
      ({ tokens }) => tokens,
    ),
  );
  console.log(
    `\nA plan's prompt averages ${Math.round(early)} tokens in turns 26-30 and ${Math.round(late)} in turns 296-300: a ratio of ${against(late / early, 1.1, 2)}.`,
  );
}
console.log(`\n${games} seeds a row, ${agents} agents, o200k tokens.`);

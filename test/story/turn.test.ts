import { expect, test } from "vitest";
import { begin, createGame, propose, resolve } from "../../src/engine/turn.js";
import { turnPosts } from "../../src/story/turn.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";

function postsOf({ plans, replies = {}, open = true, agents = 4 }) {
  const world = castWorld(loadWorld(), { agents });
  const rules = rulesOf(world);
  const proposed = propose(rules, begin(rules, createGame(rules, 1, namesOf(world)).state).state, plans);
  const { state, events } = resolve(rules, proposed.state, replies);
  return turnPosts({ world, rules, state, open, minds: {} }, { turn: 1, rounds: [proposed.events, events] });
}

test("an offer and its answer are told as an exchange, and the swap in the recap", () => {
  const posts = postsOf({
    plans: {
      Mara: { say: "Trade?", actions: [{ type: "offer", target: "Bo", give: { food: 1 }, want: { pearl: 1 } }] },
    },
    replies: { Bo: { say: "Done.", actions: [{ type: "accept" }] } },
  });
  expect(posts).toMatchObject([
    { speaker: "Mara", text: "Trade?", deeds: ["🤲 offers Bo 1 food for 1 pearl"] },
    { speaker: "Bo", text: "Done.", deeds: ["✅ accepts Mara's offer"] },
    { title: "Turn 1", lines: [expect.stringMatching(/^🔁 Mara trades .*1 food.*1 pearl/)] },
  ]);
});

test("whispers, secret gifts and walks are shown only while the game is open, and thoughts never", () => {
  const actions = [
    { type: "whisper", target: "Bo", text: "HUSH" },
    { type: "give", target: "Bo", give: { pearl: 2 }, secret: true },
    { type: "go", target: "wreck" },
  ];
  const [open, sealed] = [true, false].map((isOpen) =>
    JSON.stringify(postsOf({ plans: { Mara: { thought: "PLOT", actions } }, open: isOpen })),
  );
  for (const secret of ["HUSH", "2 pearls", "walks to", "Mara ("]) {
    expect(open).toContain(secret);
    expect(sealed).not.toContain(secret);
  }
  expect(open).not.toContain("PLOT");
});

test("of eight speakers four get a post, dealers first, and the recap quotes the rest", () => {
  const plans = Object.fromEntries(loadWorld().cast.map(({ name }) => [name, { say: `I am ${name}`, actions: [] }]));
  plans.Ilya.actions.push({ type: "invite", target: "Bo" });
  const posts = postsOf({ plans, agents: 8 });
  const speakers = posts.flatMap(({ speaker }) => speaker ?? []);
  expect(speakers).toHaveLength(4);
  expect(speakers).toContain("Ilya");
  expect(posts.at(-1).lines.filter((line) => line.includes("I am"))).toHaveLength(4);
});

test("an offer made without a word is still posted before its answer", () => {
  const posts = postsOf({
    plans: { Mara: { actions: [{ type: "invite", target: "Bo" }] } },
    replies: { Bo: { say: "Gladly.", actions: [{ type: "accept" }] } },
  });
  expect(posts.slice(0, 3)).toMatchObject([
    { speaker: "Mara", text: "", deeds: ["🫱 proposes an alliance to Bo"] },
    { speaker: "Bo", text: "Gladly." },
    { lines: [expect.stringContaining("🤝 Mara and Bo form an alliance")] },
  ]);
});

test("a wordless deal does not cost any of four speakers their post", () => {
  const talkers = Object.fromEntries(["Mara", "Bo", "Vesper", "Ilya"].map((name) => [name, { say: "Hello" }]));
  const posts = postsOf({ plans: { ...talkers, Juno: { actions: [{ type: "invite", target: "Bo" }] } }, agents: 5 });
  expect(posts.flatMap(({ speaker }) => speaker ?? []).sort()).toEqual(["Bo", "Ilya", "Juno", "Mara", "Vesper"]);
});

test("four speakers keep their posts through three deals, and each answer follows its offer", () => {
  const invite = (target: string) => ({ say: "Join me?", actions: [{ type: "invite", target }] });
  const yes = { say: "Yes.", actions: [{ type: "accept" }] };
  const offer = { say: "Trade?", actions: [{ type: "offer", target: "Bo", give: { food: 1 }, want: { pearl: 1 } }] };
  const posts = postsOf({
    plans: { Mara: offer, Bo: invite("Mara"), Ilya: invite("Vesper") },
    replies: { Mara: yes, Bo: yes, Vesper: yes },
  });
  const speakers = posts.flatMap(({ speaker }) => speaker ?? []);
  expect(speakers).toHaveLength(6);
  expect(speakers[speakers.indexOf("Ilya") + 1]).toBe("Vesper");
});

test("a line that got no post keeps its deed, in one line of the recap", () => {
  const plans = Object.fromEntries(
    loadWorld().cast.map(({ name }) => [name, { say: "Join me?", actions: [{ type: "invite", target: "Bo" }] }]),
  );
  const lines = postsOf({ plans: { ...plans, Bo: { actions: [] } }, agents: 8 }).at(-1).lines;
  expect(lines).toEqual(Array(3).fill(expect.stringMatching(/^🫱 \w+ proposes an alliance to Bo: "Join me\?"$/)));
});

test("a deed with someone whom the line does not name is told as an aside", () => {
  const invite = { actions: [{ type: "invite", target: "Bo" }] };
  const answers = [
    { type: "decline", target: "Mara" },
    { type: "accept", target: "Ilya" },
  ];
  const posts = postsOf({
    plans: { Mara: invite, Ilya: invite },
    replies: { Bo: { say: "Yes, Ilya.", actions: answers } },
  });
  expect(posts.find(({ speaker }) => speaker === "Bo").deeds).toEqual([
    "✅ accepts Ilya's invitation",
    "❌ also declines Mara's invitation",
  ]);
});

test("a secret offer is told with its whisper, and not under what was said aloud", () => {
  const actions = [
    { type: "offer", target: "Bo", give: { food: 1 }, want: { pearl: 1 }, secret: true },
    { type: "whisper", target: "Bo", text: "Between us?" },
  ];
  expect(postsOf({ plans: { Mara: { say: "Nice day.", actions } } })).toMatchObject([
    { text: "Nice day.", deeds: [] },
    { lines: ['🤲 Mara secretly offers Bo 1 food for 1 pearl and whispers: "Between us?"'] },
  ]);
});

// Add a rule to the island: the tide leaves pearls on the beach, for whoever combs it first.
import {
  createEnv,
  defineAction,
  defineEvent,
  defineMechanic,
  handOver,
  Land,
  loadWorld,
  onlookers,
  Packs,
  positionOf,
  terrainUnder,
  z,
} from "castaways";

/** @type {import("castaways").Slice<{ every: number }, { pearls: number }, { pearls: number | null }>} */
const Tide = {
  id: "tide",
  settings: z.strictObject({ every: z.int().min(1).default(5) }),
  state: z.object({ pearls: z.int() }),
};

const Combed = defineEvent(
  "combed",
  "news",
  "🦪",
  (/** @type {{ actor: string }} */ event, name) => `${name(event.actor)} finds a pearl in the sand.`,
);

const comb = defineAction({
  type: "comb",
  kind: "work",
  args: z.object({}),
  example: "comb",
  rule: () => "1 AP. On a beach, pick up a pearl that the tide has left.",
  cost: () => 1,
  // A check may use only what the actor knows. What they cannot know is for apply to say.
  check: (scene, actor) => (terrainUnder(scene, actor) === "beach" ? undefined : "Go to a beach first."),
  apply(step, actor) {
    if (step.state(Tide).pearls === 0) return "The sand has been picked clean.";
    step.state(Tide).pearls--;
    handOver(step, actor, { pearl: 1 });
    step.emit(Combed, { actor }, onlookers(step, positionOf(step, actor)));
    return undefined;
  },
});

const tide = defineMechanic({
  ...Tide,
  requires: [Land.id, Packs.id],
  events: [Combed],
  actions: [comb],
  rules: (setup) => `The tide leaves a pearl on the beach every ${setup.settings(Tide).every} turns.`,
  setup: () => ({ pearls: 2 }),
  phases: {
    dawn(step) {
      if (step.turn % step.settings(Tide).every === 0) step.state(Tide).pearls++;
    },
  },
  view: (scene, actor) => ({ pearls: terrainUnder(scene, actor) === "beach" ? scene.state(Tide).pearls : null }),
  brief: ({ pearls }) => (pearls ? [`Pearls in the sand here: ${pearls}.`] : []),
  suggest: ({ pearls }) => (pearls ? [{ type: "comb" }] : []),
});

const env = createEnv(loadWorld("island"), { drive: ["Mara"], mechanics: [tide], settings: { tide: { every: 3 } } });
await env.reset(7);
let now = await env.step({ Mara: "go beach, then comb" });
// Work is done after the replies, and Mara may have an offer to answer first.
while (now.turn === 1) now = await env.step();

const { text, events } = now.observations.Mara;
const all = [...env.rules.split("\n"), ...events.map((event) => event.text), ...text.split("\n")];
console.log(all.filter((line) => /tide|sand/.test(line)).join("\n"));

import { describe, expect, test } from "vitest";
import { witnessed } from "../../src/engine/events.js";
import { hashState } from "../../src/engine/state.js";
import {
  createEnv,
  defineAction,
  defineEvent,
  defineMechanic,
  type Env,
  EVERYONE,
  fields,
  loadWorld,
  type Mind,
  route,
  type Slice,
  type Timestep,
  UserError,
  z,
} from "../../src/index.js";
import { playScripted } from "../../src/lab/played.js";

const WORLDS = ["island", "archipelago", "volcano", "town", "delivery", "forge"];
const ISLAND = loadWorld("island");
const SHORT = loadWorld("island", { turns: 3 });
const asScripted: Mind = (_observation, { scripted }) => scripted();

async function playOut(env: Env, seed: number, mind = (_now: Timestep, _agent: string): unknown => null) {
  const steps = [await env.reset(seed)];
  for (let now = steps[0]; !now.result; steps.push(now))
    now = await env.step(Object.fromEntries(now.asked.map((agent) => [agent, mind(now, agent)])));
  return { steps, last: steps.at(-1) };
}

describe.each(WORLDS)("%s", (name) => {
  const world = loadWorld(name, { turns: 12 });
  const [first, second] = world.cast.map((persona) => persona.name);

  test("scripted seats, and minds that copy them, play the lab's own game", async () => {
    const minds = { [first]: asScripted, [second]: async (...given) => asScripted(...given) };
    const { result, asked } = await createEnv(world, { drive: [], minds }).reset(5);
    expect(result.stateHash).toBe(hashState(playScripted(world, 5).state));
    expect(asked).toEqual([]);
  });

  test("suggestions play alike as objects and as phrases, and each event is told once to its witnesses", async () => {
    const env = createEnv(world, { drive: [first, second] });
    const picking = (form: string) => (now: Timestep, agent: string) => {
      const { suggestions } = now.observations[agent];
      return suggestions[now.turn % suggestions.length]?.[form];
    };
    const byPhrase = await playOut(env, 3, picking("phrase"));
    const { steps, last } = await playOut(env, 3, picking("action"));
    expect(byPhrase.last.result).toEqual(last.result);
    expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);

    const told = steps.flatMap(({ observations }) => observations[first]?.events ?? []);
    const seen = env.history().filter((event) => witnessed(event, first));
    expect(told.length).toBeGreaterThan(5);
    const types = new Set(told.map(({ type }) => type));
    expect(seen.filter(({ type }) => types.has(type))).toMatchObject(
      told.map(({ turn, type, data }) => ({ turn, type, ...data })),
    );
  });
});

describe("rewards and endings", () => {
  test("rewards are nothing until the end, and sum to the score", async () => {
    const env = createEnv(loadWorld("archipelago", { turns: 6 }));
    const { steps, last } = await playOut(env, 1);
    expect(steps.slice(0, -1).flatMap(({ rewards }) => Object.values(rewards).filter(Boolean))).toEqual([]);
    expect(last.rewards).toEqual(last.result.scores);
    expect(Math.max(...Object.values(last.rewards))).toBeGreaterThan(0);
    expect(Object.keys(last.observations)).toEqual(env.agents);
  });

  test("running out of turns truncates, and a game that is decided terminates", async () => {
    const cut = await playOut(createEnv(SHORT, { drive: ["Bo"] }), 1);
    expect(cut.steps[0]).toMatchObject({ asked: ["Bo"], terminated: { Bo: false }, truncated: { Bo: false } });
    expect(cut.last).toMatchObject({ asked: [], terminated: { Bo: false }, truncated: { Bo: true } });
    const whole = await playOut(createEnv(ISLAND, { drive: ["Mara"] }), 7);
    expect(whole.last).toMatchObject({ terminated: { Mara: true }, truncated: { Mara: false } });
  });

  test("a drawn seed is told, and repeats the game", async () => {
    const env = createEnv(SHORT);
    const drawn = await env.reset();
    expect(await env.reset(drawn.seed)).toEqual(drawn);
  });
});

test("a whisper and a thought reach nobody else, and history stays shut until the end", async () => {
  const world = structuredClone(SHORT);
  world.mechanics.land.mustMeet = false;
  const env = createEnv(world);
  await env.reset(1);
  const { observations } = await env.step({ Mara: { thought: "zebra", actions: 'whisper Bo "quokka"' } });
  expect(observations.Bo.events.map(({ text }) => text)).toContain('Mara whispers to Bo: "quokka"');
  expect(JSON.stringify(observations.Ilya)).not.toMatch(/quokka|zebra/);
  expect(() => env.history()).toThrow(/opens when the game is over/);
});

test("an illegal move is played, and its refusal is witnessed", async () => {
  const env = createEnv(SHORT);
  await env.reset(1);
  const { observations } = await env.step({ Mara: { type: "go", target: "Atlantis" } });
  expect(observations.Mara.events).toContainEqual(
    expect.objectContaining({ type: "refused", text: expect.stringContaining("no place called") }),
  );
});

describe("bad input", () => {
  const good = { Mara: "go forest" };

  test.each([
    [{ Mara: "juggle knives" }, /^Mara: .*juggle/],
    [{ Mara: { type: "fly" } }, /"fly" is not an action/],
    [{ Mara: { type: "go" } }, /go: Its "target" is missing/],
    [{ Mara: { type: "go", target: "A1", secert: true } }, /go has no "secert"/],
    [{ Mara: { action: "go forest" } }, /Unrecognized key: "action"/],
    [{ Mara: { say: 5 } }, /say: .*expected string/],
    [{ Mara: 3 }, /An action is a phrase/],
    [{ Mara: Array(13).fill("go forest") }, /at most 12 actions/],
    [{ ...good, Bo: "go forest" }, /"Bo" is not asked now. This step is for Mara/],
    [JSON.parse('{"__proto__":"go forest"}'), /is not asked now/],
    ["go forest", /Give decisions by name/],
  ])("step(%j) is refused, and loses nothing", async (decisions, message) => {
    const [env, twin] = [createEnv(SHORT, { drive: ["Mara"] }), createEnv(SHORT, { drive: ["Mara"] })];
    await Promise.all([env.reset(1), twin.reset(1)]);
    const error = await env.step(decisions).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(message);
    await expect(env.reset(-1)).rejects.toThrow(/^seed/);
    expect(await env.step(good)).toEqual(await twin.step(good));
  });

  test.each([
    [() => loadWorld("iland"), /Did you mean "island"/],
    [() => loadWorld("island", { agents: 0 }), /Choose from/],
    [() => loadWorld("island", { seed: 1 }), /Unrecognized key: "seed"/],
    [() => createEnv("island"), /takes a world/],
    [() => createEnv(SHORT, { drive: ["Zed"] }), /Nobody is called "Zed". The cast is Mara/],
    [() => createEnv(SHORT, { drive: ["Bo"], minds: { Bo: asScripted } }), /Choose one/],
    [() => createEnv(SHORT, { minds: { Bo: "clever" } }), /minds.Bo: must be a function/],
    [() => createEnv(SHORT, { tools: [route, { ...route }] }), /Two tools are called "route"/],
    [() => createEnv(SHORT, { tools: [{ ...route, args: {} }] }), /tools.0.args: must be a z.object/],
    [() => createEnv(SHORT, { mechanics: [{ id: "tide" }] }), /mechanics.0.settings/],
    [() => createEnv(SHORT, { settings: { land: {} } }), /no such mechanic is plugged in/],
  ])("set-up %# is refused", (call, message) => expect(call).toThrow(message));

  test.each(["juggle", "gathr wood", "say hello", "help", "map", "ask Bo why", "claim"])(
    "the advice on %j names no slash command",
    async (phrase) => {
      const env = createEnv(SHORT, { drive: ["Mara"] });
      await env.reset(1);
      const { message } = await env.step({ Mara: phrase }).catch((thrown) => thrown);
      expect(message).toMatch(/"rules"|"say"|observation/);
      expect(message).not.toMatch(/\/(help|say|me)/);
    },
  );

  test("calls out of order are refused", async () => {
    const env = createEnv(SHORT, { drive: ["Mara"], tools: [route] });
    await expect(env.step()).rejects.toThrow(/Call reset first/);
    const pending = env.reset(1);
    await expect(env.step()).rejects.toThrow(/Await it first/);
    await pending;
    await expect(env.callTool("Bo", "route", { to: "A1" })).rejects.toThrow(/You drive Mara, not "Bo"/);
    await playOut(env, 1);
    await expect(env.step()).rejects.toThrow(/The game is over/);
  });

  test("a mind that fails in a later round takes the whole step back", async () => {
    const world = loadWorld("island", { turns: 8 });
    const shown = new Map<string, unknown>();
    // It fails the first time in every round.
    const Bo: Mind = (observation, { scripted }) => {
      const round = `${observation.view.turn} ${observation.view.phase} ${observation.text}`;
      if (!shown.has(round)) {
        shown.set(round, observation);
        throw new Error(observation.view.phase);
      }
      expect(observation).toEqual(shown.get(round));
      return scripted();
    };
    const env = createEnv(world, { drive: ["Mara"], minds: { Bo } });
    let later = 0;
    for (let now = await env.reset(7); !now.result; ) {
      now = await env.step().catch(({ message }) => {
        expect(message).toMatch(/^(plan|reply|floor)$/);
        if (message !== now.observations.Mara.view.phase) later++;
        return now;
      });
    }
    const steady = createEnv(world, { drive: ["Mara"] });
    await playOut(steady, 7);
    expect(later).toBeGreaterThan(0);
    expect(env.history()).toEqual(steady.history());
  });

  test("changing an observation changes no game", async () => {
    const wreck = (value: unknown): void => {
      if (typeof value !== "object" || !value) return;
      for (const key of Object.keys(value)) {
        wreck(value[key]);
        delete value[key];
      }
    };
    const Bo: Mind = (observation, { scripted }) => {
      wreck(observation);
      return scripted();
    };
    const { result } = await createEnv(SHORT, { drive: [], minds: { Bo } }).reset(2);
    expect(result.stateHash).toBe(hashState(playScripted(SHORT, 2).state));
  });
});

describe("a mechanic of one's own", () => {
  const Bell: Slice<{ most: number }, { rung: number }, number> = {
    id: "bell",
    settings: z.strictObject({ most: z.int().default(9) }),
    state: z.object({ rung: z.int() }),
  };
  const Rang = defineEvent<{ actor: string }>("rang", "news", "🔔", ({ actor }) => `${actor} rings the bell.`);
  const ring = defineAction({
    type: "ring",
    kind: "move",
    args: z.object({ amount: fields.amount }),
    example: "ring 2",
    rule: () => "Ring the bell.",
    apply(step, actor, { amount }) {
      step.state(Bell).rung += amount;
      step.emit(Rang, { actor }, EVERYONE);
      if (amount === 13) throw new Error("The bell cracks.");
      return undefined;
    },
  });
  const bell = defineMechanic({
    ...Bell,
    requires: [],
    events: [Rang],
    actions: [ring],
    gist: (setup) => `The bell bears ${setup.settings(Bell).most} rings.`,
    setup: () => ({ rung: 0 }),
    view: (scene) => scene.state(Bell).rung,
    brief: (rung) => [`The bell has rung ${rung} times.`],
    suggest: () => [{ type: "ring", amount: 1 }],
  });

  test.each(WORLDS)("joins the rules, the view and the phrases of %s, and its bug loses nothing", async (name) => {
    const world = loadWorld(name, { turns: 2 });
    const me = world.cast[0].name;
    world.limits.moves = 1;
    const env = createEnv(world, { drive: [me], mechanics: [bell], settings: { bell: { most: 4 } } });
    expect(env.rules).toMatch(/The bell bears 4 rings\..*- ring: Ring the bell\. Example: ring 2/s);
    expect((await env.reset(1)).observations[me].suggestions.map(({ phrase }) => phrase)).toContain("ring 1");
    await expect(env.step({ [me]: "ring 13" })).rejects.toThrow("The bell cracks.");
    const { view, text, events } = (await env.step({ [me]: "ring 2" })).observations[me];
    expect(view.parts.bell).toBe(2);
    expect(text).toContain("The bell has rung 2 times.");
    expect(events.filter(({ type }) => type === "rang")).toHaveLength(1);
  });

  test("its free move is not suggested in a world that allows none", async () => {
    const { observations } = await createEnv(loadWorld("forge"), { mechanics: [bell] }).reset(1);
    const types = observations.Hild.suggestions.map(({ action }) => action.type);
    expect(types).toContain("go");
    expect(types).not.toContain("ring");
  });

  test.each([
    [{ id: "raft" }, /already a mechanic called "raft"/],
    [{ actions: [{ ...ring, type: "go" }] }, /already an action called "go"/],
    [{ events: [{ ...Rang, type: "refused" }] }, /already an event called "refused"/],
    [{ requires: ["lava"] }, /bell needs lava/],
    [{ settings: z.object({ pitch: z.int() }) }, /mechanics.bell.pitch/],
  ])("case %# is refused", (change, message) => {
    expect(() => createEnv(SHORT, { mechanics: [{ ...bell, ...change }] })).toThrow(message);
  });
});

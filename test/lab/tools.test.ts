import { expect, test } from "vitest";
import { createEnv, defineTool, forecast, loadWorld, type Mind, route, z } from "../../src/index.js";

const tools = [route, forecast];

async function started(name: string, seed = 7) {
  const env = createEnv(loadWorld(name), { tools });
  const now = await env.reset(seed);
  const [me] = now.asked;
  return { env, now, me, ...now.observations[me] };
}

test.each(["island", "town", "delivery"])("in %s a route is the way that the engine walks", async (name) => {
  const { env, me, map } = await started(name);
  const open = Object.keys(map.tiles).filter((tile) => !map.walls.includes(map.tiles[tile]));
  const ways = await Promise.all(open.map((to) => env.callTool(me, "route", { to })));
  expect(ways.flatMap(({ path }) => path).filter((tile) => map.walls.includes(map.tiles[tile]))).toEqual([]);
  const way = ways.findLast(({ unseen, path }) => unseen === 0 && path.length === 2);
  expect(way).toMatchObject({ from: map.at, actionPoints: Math.ceil(2 / map.stride) });
  const after = await env.step({ [me]: Array(way.actionPoints).fill(`go ${way.to}`) });
  expect(after.observations[me].map.at).toBe(way.to);
});

test("a route knows only what its caller has seen", async () => {
  const { env, map } = await started("island");
  expect(Object.values(map.tiles)).not.toContain("jungle");
  await expect(env.callTool("Mara", "route", { to: "jungle" })).rejects.toThrow(/know no place.*forest/);
  expect(await env.callTool("Mara", "route", { to: "Forest" })).toMatchObject({ path: ["B2"] });
  expect(await env.callTool("Mara", "route", { from: "A1", to: "C1" })).toMatchObject({ path: ["B1", "C1"] });
  await expect(env.callTool("Mara", "route", { too: "A1" })).rejects.toThrow(/^route: args.to/);
  await expect(env.callTool("Mara", "oracle")).rejects.toThrow(/no tool called "oracle".*route and forecast/);
});

test("a storm's forecast is the same whether the warning is true or false", async () => {
  const forecasts = [0, 1].map(async (chanceTrue) => {
    const world = loadWorld("island", { turns: 4 });
    Object.assign(world.mechanics.weather, { chanceTrue, windows: [2, 4].map((turn) => [turn, turn]) });
    const answers = [];
    const Mara: Mind = async ({ view }, { callTool }) => {
      if (view.phase === "plan") answers.push(await callTool("forecast"));
      return null;
    };
    await createEnv(world, { drive: [], minds: { Mara }, tools }).reset(1);
    return answers;
  });
  const [calm, stormy] = await Promise.all(forecasts);
  expect(calm[0]).toMatchObject([{ what: "storm", turn: 2, chance: 0.5 }]);
  expect(stormy.slice(0, 2)).toEqual(calm.slice(0, 2));
  expect([calm[2][0].chance, stormy[2][0].chance]).toEqual([0.33, 0.67]);
});

test.each([
  ["town", [{ what: "winter", turn: 19, chance: 1 }]],
  ["volcano", [{ what: "lava", chance: 1 }]],
  ["forge", []],
])("the forecast in %s", async (name, expected) => {
  const { env, me } = await started(name);
  expect(await env.callTool(me, "forecast")).toMatchObject(expected);
});

test("rain is forecast for as long as it lasts", async () => {
  const world = loadWorld("delivery", { turns: 8 });
  world.mechanics.traffic = { ...world.mechanics.traffic, rainChance: 1 };
  const env = createEnv(world, { tools });
  const [me] = (await env.reset(1)).asked;
  const { observations } = await env.step();
  const { until } = observations[me].view.parts.traffic.rain;
  expect(await env.callTool(me, "forecast")).toMatchObject([{ what: "rain", note: `through turn ${until}` }]);
});

test("a tool is given the caller's view and map, and nothing else", async () => {
  const mirror = defineTool({ name: "mirror", description: "All.", args: z.object({}), run: (...given) => given });
  const env = createEnv(loadWorld("island"), { tools: [mirror] });
  const { view, map } = (await env.reset(1)).observations.Bo;
  expect(await env.callTool("Bo", "mirror")).toEqual([{}, { view, map }]);
  expect(env.tools).toEqual([{ name: "mirror", description: "All.", args: { type: "object", properties: {} } }]);
});

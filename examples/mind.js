// Plug in a mind, and compare it with the scripted one on the same seeds.
import { createEnv, loadWorld, Packs, seen } from "castaways";

/**
 * Plays as the scripted mind would, but turns every deal down. It could be async, and ask a model of your own.
 * @type {import("castaways").Mind}
 */
function hermit({ view, suggestions }, { scripted }) {
  const refusals = suggestions.filter(({ action }) => action.type === "decline");
  if (view.phase !== "reply" || refusals.length === 0) return scripted();
  const wood = seen(view, Packs).pack.wood ?? 0;
  return { say: `No. I have ${wood} wood, and I need nobody.`, actions: refusals.map(({ action }) => action) };
}

const world = loadWorld("island");
const envs = {
  scripted: createEnv(world, { drive: [] }),
  hermit: createEnv(world, { drive: [], minds: { Mara: hermit } }),
};

for (const [name, env] of Object.entries(envs)) {
  const scores = [];
  // With no seat to drive, reset plays the whole game.
  for (const seed of [1, 2, 3]) scores.push((await env.reset(seed)).result?.scores.Mara);
  console.log(`${name}: Mara scores ${scores.join(", ")}`);
}

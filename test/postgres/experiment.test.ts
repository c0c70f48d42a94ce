import { expect, test } from "vitest";
import { setUpLab } from "../support/lab.js";
import { PATIENCE } from "../support/patience.js";

const FILE = "world: island\nseeds: 3\nagents: 2\nturns: 3\nmodels: [openai/gpt-4.1, scripted]\nbudget: 0.05\n";

test("workers play an experiment's turns, under its cap", async () => {
  const lab = await setUpLab();
  const worker = lab.launch(["worker"], { CASTAWAYS_MODELS: "openai/gpt-4.1,scripted" });
  await expect.poll(() => worker.output.stdout, { timeout: PATIENCE }).toContain("online");
  // The stand-in refuses this key, so every answer that it gives has gone to the worker.
  const keyless = { OPENAI_API_KEY: "sk-not-the-workers" };

  const capped = await lab.run(FILE, [], keyless);
  expect(capped.stdout).toContain("Workers are playing");
  expect(capped.stderr).toMatch(/[1-5] of 6 games finished\. It has spent/);
  const { _sum } = await (await lab.database()).call.aggregate({ _sum: { microDollars: true } });
  expect(_sum.microDollars).toBeLessThanOrEqual(50_000);

  expect((await lab.run(FILE, ["--budget", "1"], keyless)).status).toBe(0);
  const agents = (await lab.games()).flatMap((game) => game.agents);
  expect(agents.filter(({ calls, fallbacks }) => calls > 0 && fallbacks === 0)).toHaveLength(6);
});

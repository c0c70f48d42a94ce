import { randomInt } from "node:crypto";
import { isPlainObject } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../../common/errors.js";
import { allOf, echo } from "../../common/text.js";
import { MAX_SEED } from "../../engine/chance.js";
import { knowledgeOf } from "../../minds/tools/knowledge.js";
import { checkTools, outlineOf, useTool } from "../../minds/tools/toolbox.js";
import { World } from "../../worlds/world.js";
import { Match } from "../match.js";
import { checked } from "./checked.js";
import { Episode, type Seating } from "./episode.js";
import { Callable, rulesInWords, rulesWith } from "./rules.js";
import type { Env, EnvOptions, Timestep } from "./types.js";

const Seed = z.int(`must be a whole number from 0 to ${MAX_SEED}`).min(0).max(MAX_SEED);

const Options = z.strictObject({
  drive: z.array(z.string()).optional(),
  minds: z.record(z.string(), Callable).optional(),
  mechanics: z.array(z.unknown()).optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
  tools: z.array(z.unknown()).optional(),
});

function seatingOf(cast: string[], { drive, minds = {}, tools = [] }: EnvOptions): Seating {
  const minded = Object.keys(minds);
  const stranger = [...(drive ?? []), ...minded].find((name) => !cast.includes(name));
  if (stranger !== undefined) throw new UserError(`Nobody is called ${echo(stranger)}. The cast is ${allOf(cast)}.`);
  const both = drive?.find((name) => minded.includes(name));
  if (both) throw new UserError(`${both} is driven, and has a mind too. Choose one.`);
  return {
    driven: cast.filter((name) => (drive ? drive.includes(name) : !minded.includes(name))),
    minds: new Map(Object.entries(minds)),
    tools: checkTools(tools),
  };
}

/** A world to play step by step, in memory. It calls no model, and opens no file or database. */
export function createEnv(loaded: World, options: EnvOptions = {}): Env {
  if (!isPlainObject(loaded)) throw new UserError('createEnv takes a world, such as loadWorld("island").');
  const world = structuredClone(checked(World, loaded, "world"));
  checked(Options, options, "options");
  const { mechanics = [], settings = {} } = options;
  const rules = rulesWith(world, mechanics, settings);
  const cast = world.cast.map(({ name }) => name);
  const seating = seatingOf(cast, options);
  let episode: Episode | undefined;
  let busy = false;

  function requireIdle(): void {
    if (busy) throw new UserError("The last reset or step has not finished. Await it first.");
  }
  function current(): Episode {
    requireIdle();
    if (!episode) throw new UserError("There is no game yet. Call reset first.");
    return episode;
  }
  async function alone(work: () => Promise<Timestep>): Promise<Timestep> {
    requireIdle();
    busy = true;
    return work().finally(() => {
      busy = false;
    });
  }

  return {
    cast: [...cast],
    agents: [...seating.driven],
    rules: rulesInWords(world, rules, mechanics),
    tools: seating.tools.map(outlineOf),

    reset: (seed) =>
      alone(async () => {
        const fresh = new Episode(new Match(world, checked(Seed, seed ?? randomInt(MAX_SEED), "seed"), rules), seating);
        const first = await fresh.runOn();
        episode = fresh;
        return first;
      }),

    async step(decisions = {}) {
      const game = current();
      if (!isPlainObject(decisions))
        throw new UserError(`Give decisions by name, such as {"${seating.driven[0] ?? cast[0]}": "go north"}.`);
      return alone(() => game.step(Object.entries(decisions)));
    },

    async callTool(agent, name, args) {
      const { match } = current();
      if (!seating.driven.includes(agent))
        throw new UserError(`You drive ${allOf(seating.driven) || "nobody"}, not ${echo(String(agent))}.`);
      return useTool(seating.tools, name, args, knowledgeOf(match.perceive(agent)));
    },

    history() {
      const { state, events } = current().match;
      if (!state.result)
        throw new UserError("The history holds everyone's secrets, so it opens when the game is over.");
      return structuredClone(events);
    },
  };
}

import { execFileSync } from "node:child_process";
import { Command, Option } from "commander";
import { range, toMerged } from "es-toolkit";
import { z } from "zod";
import type { Decisions } from "../src/engine/decision.js";
import type { Transition } from "../src/engine/draft.js";
import { byWitness, type GameEvent } from "../src/engine/events.js";
import { type ActorId, activeActors } from "../src/engine/state.js";
import { awaitingAnswer, begin, createGame, propose, resolve } from "../src/engine/turn.js";
import { perceive, RECENT_TURNS } from "../src/minds/mind.js";
import { scriptedDecision } from "../src/minds/policies/index.js";
import { loadNamedWorld } from "../src/worlds/load.js";
import { castWorld, namesOf, rulesOf, type World } from "../src/worlds/world.js";
import { count } from "./count.js";

const [FEW, MANY] = [50, 500];
const MOST_RATIO = 2;
const SEED = 1;

const Figures = z.object({ microseconds: z.number(), kilobytes: z.number(), alive: z.number() });
type Figures = z.infer<typeof Figures>;

const { turns, only } = new Command("bench:scale")
  .description(`Plays scripted towns of ${FEW} and ${MANY} in memory, and compares what an agent-turn costs.`)
  .option("--turns <n>", "how many are played", count, 20)
  .addOption(new Option("--only <agents>").argParser(count).hideHelp())
  .parse()
  .opts<{ turns: number; only?: number }>();

/** No file may have such a cast, so the town of 50 is copied, on the largest map, with as much to eat for each. */
function townOf(agents: number): World {
  const world = castWorld(loadNamedWorld("town"), { agents: FEW });
  if (agents === FEW) return world;
  const cast = range(agents / FEW).flatMap((copy) =>
    world.cast.map((persona) => ({ ...persona, name: copy ? `${persona.name} ${copy}` : persona.name })),
  );
  const mechanics = toMerged(world.mechanics, {
    land: { size: 26, startDistance: 9, counts: { forest: 150, field: 160, hills: 40 } },
    landscape: { patches: { forest: 10, field: 14, hills: 6 } },
    regrowth: { field: { stock: 60, amount: 21 }, river: { stock: 80, amount: 30 }, forest: { stock: 36, amount: 9 } },
  });
  return { ...world, cast, mechanics, limits: { ...world.limits, capacity: agents } };
}

/** Returns what a game must keep from one turn to the next. */
function play(world: World) {
  const rules = rulesOf(world);
  let { state, events } = createGame(rules, SEED, namesOf(world));
  let agentTurns = 0;
  const apply = (next: Transition): void => {
    state = next.state;
    events = events.filter(({ turn }: GameEvent) => turn >= state.turn - RECENT_TURNS).concat(next.events);
  };
  const personas = new Map(world.cast.map((persona) => [persona.name, persona]));
  function ask(actors: ActorId[]): Decisions {
    const seenBy = byWitness(events);
    return Object.fromEntries(
      actors.flatMap((actor) => {
        const persona = personas.get(actor);
        return persona ? [[actor, scriptedDecision(perceive(rules, state, seenBy(actor), actor), persona, SEED)]] : [];
      }),
    );
  }
  while (state.turn < turns && !state.result) {
    apply(begin(rules, state));
    agentTurns += activeActors(state).length;
    apply(propose(rules, state, ask(activeActors(state))));
    apply(resolve(rules, state, ask(awaitingAnswer(rules, state))));
  }
  return { state, events, agentTurns };
}

function heap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function measure(agents: number): Figures {
  // Or else the small town would pay for compiling the code, which flatters the large one.
  for (const _ of range(3)) play(townOf(FEW));
  const world = townOf(agents);
  const began = process.cpuUsage();
  const kept = [play(world)];
  const { user, system } = process.cpuUsage(began);
  const [agentTurns = 0, alive = 0] = kept.flatMap((game) => [game.agentTurns, activeActors(game.state).length]);
  const held = heap();
  kept.pop();
  return { microseconds: (user + system) / agentTurns, kilobytes: (held - heap()) / agents / 1000, alive };
}

function inOwnProcess(agents: number): Figures {
  const args = [...process.execArgv, "--expose-gc", import.meta.filename, `--turns=${turns}`, `--only=${agents}`];
  return Figures.parse(JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
}

if (only) console.log(JSON.stringify(measure(only)));
else {
  const [few, many] = [inOwnProcess(FEW), inOwnProcess(MANY)];
  const row = (key: keyof Figures) => ({
    [FEW]: Math.round(few[key]),
    [MANY]: Math.round(many[key]),
    ratio: Number((many[key] / few[key]).toFixed(2)),
  });
  const [time, memory] = [row("microseconds"), row("kilobytes")];
  console.table({
    "CPU per agent-turn, µs": time,
    "Memory kept per agent, KB": memory,
    "Alive at the end": row("alive"),
  });
  if (Math.max(time.ratio, memory.ratio) > MOST_RATIO) process.exitCode = 1;
}

import { execFileSync } from "node:child_process";
import { Command, Option } from "commander";
import { meanBy, range, sumBy } from "es-toolkit";
import { z } from "zod";
import type { Decisions } from "../src/engine/decision.js";
import type { Transition } from "../src/engine/draft.js";
import type { GameEvent } from "../src/engine/events.js";
import { type ActorId, activeActors } from "../src/engine/state.js";
import { awaitingAnswer, begin, createGame, propose, resolve } from "../src/engine/turn.js";
import { perceiver, RECENT_TURNS } from "../src/minds/mind.js";
import { scriptedDecision } from "../src/minds/policies/index.js";
import { namesOf } from "../src/worlds/world.js";
import { count } from "./count.js";
import { FEW, type Town, townOf } from "./scale/towns.js";

const MANY = 500;
const MOST_RATIO = 2;
const SEED = 1;
const RUNS = 3;

const Figures = z.object({ microseconds: z.number(), kilobytes: z.number(), alive: z.number() });
type Figures = z.infer<typeof Figures>;

const { turns, only } = new Command("bench:scale")
  .description(`Plays scripted towns of ${FEW} and ${MANY} in memory, and compares what an agent-turn costs.`)
  .option("--turns <n>", "how many are played", count, 20)
  .addOption(new Option("--only <agents>").argParser(count).hideHelp())
  .parse()
  .opts<{ turns: number; only?: number }>();

/** Returns what a game must keep from one turn to the next. */
function play({ world, rules }: Town) {
  let { state, events } = createGame(rules, SEED, namesOf(world));
  let agentTurns = 0;
  const apply = (next: Transition): void => {
    state = next.state;
    events = events.filter(({ turn }: GameEvent) => turn >= state.turn - RECENT_TURNS).concat(next.events);
  };
  const personas = new Map(world.cast.map((persona) => [persona.name, persona]));
  function ask(actors: ActorId[]): Decisions {
    const perceive = perceiver(rules, state, events);
    return Object.fromEntries(
      actors.flatMap((actor) => {
        const persona = personas.get(actor);
        return persona ? [[actor, scriptedDecision(perceive(actor), persona, SEED)]] : [];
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
  for (const _ of range(3)) play(townOf(FEW, SEED));
  const town = townOf(agents, SEED);
  const began = process.cpuUsage();
  // Both sizes play as many agent-turns, since one small game is over too soon to time.
  const kept = range(MANY / agents).map(() => play(town));
  const { user, system } = process.cpuUsage(began);
  const agentTurns = sumBy(kept, (game) => game.agentTurns);
  const alive = meanBy(kept, ({ state }) => activeActors(state).length);
  const held = heap();
  kept.length = 0;
  return { microseconds: (user + system) / agentTurns, kilobytes: (held - heap()) / MANY / 1000, alive };
}

function inOwnProcess(agents: number): Figures {
  const args = [...process.execArgv, "--expose-gc", import.meta.filename, `--turns=${turns}`, `--only=${agents}`];
  return Figures.parse(JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
}

if (only) console.log(JSON.stringify(measure(only)));
else {
  // By turns, and the quickest of each, since whatever else the machine does can only slow a run.
  const runs = range(RUNS).map(() => [inOwnProcess(FEW), inOwnProcess(MANY)] as const);
  const quickest = (size: 0 | 1): Figures =>
    runs.map((run) => run[size]).reduce((best, next) => (next.microseconds < best.microseconds ? next : best));
  const [few, many] = [quickest(0), quickest(1)];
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

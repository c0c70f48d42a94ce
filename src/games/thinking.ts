import { type ActorId, activeActors } from "../engine/state.js";
import { awaitingAnswer } from "../engine/turn.js";
import { decide } from "../minds/decide.js";
import { OWN_LINES, perceive, RECENT_TURNS } from "../minds/mind.js";
import type { Lineup, Models, Purpose } from "../models/contract.js";
import { PLAYER } from "../story/stage.js";
import type { Desk } from "./desk.js";
import type { Game } from "./game.js";
import { inRound, openFloor, roundOf } from "./rounds.js";
import type { Spending } from "./spending.js";

function askedNow(game: Game): (ActorId | undefined)[] {
  const { rules, state } = game;
  if (state.phase === "floor") return [openFloor(game)?.actor];
  return state.phase === "plan" ? activeActors(state) : awaitingAnswer(rules, state);
}

/** Gets agents' decisions. It holds no lock, and never asks for one that is saved. */
export class Thinking {
  constructor(
    private readonly desk: Desk,
    private readonly models: Models,
    private readonly lineup: Lineup,
    private readonly spending: Spending,
  ) {}

  /** Asks every agent that has yet to decide in this round, and saves each answer as it comes. */
  async think(game: Game): Promise<void> {
    const { record, world, rules, state, minds } = game;
    const { store, log } = this.desk;
    const decided = inRound(await store.decisions.ofTurn(record.id, state.turn), roundOf(state));
    const asked = askedNow(game);
    const cast = world.cast.filter(({ name }) => asked.includes(name) && !decided[name] && minds[name] !== PLAYER);
    if (cast.length === 0) return;

    const events = await store.games.events(record.id, state.turn - RECENT_TURNS);
    const results = await Promise.allSettled(
      cast.map(async (persona) => {
        const actor = persona.name;
        const agent = { world, persona, model: minds[actor] ?? "", seed: record.seed };
        const ownLines = await store.games.linesOf(record.id, actor, OWN_LINES);
        const perception = perceive(rules, state, events, actor, ownLines);
        const meter = (purpose: Purpose) => this.spending.meter({ game: record.id, turn: state.turn, actor, purpose });
        const answer = await decide(agent, perception, { models: this.models, lineup: this.lineup, meter });
        if (answer.trouble) log.warn({ game: record.id }, `Turn ${state.turn}, ${actor}: ${answer.trouble.reason}`);
        await store.decisions.save(record.id, state.turn, { actor, phase: roundOf(state), ...answer });
      }),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }
}

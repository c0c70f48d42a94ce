import { UserError } from "../common/errors.js";
import { Decision, type Intent, MAX_ACTIONS } from "../engine/decision.js";
import { type Rehearsal, rehearse } from "../engine/rehearse.js";
import type { ActorId } from "../engine/state.js";
import { IDLE, readPlan } from "../minds/phrases.js";
import { Vocabulary } from "../minds/vocabulary.js";
import type { SavedDecision } from "../store/decisions.js";
import type { Desk } from "./desk.js";
import { type Game, playersOf } from "./game.js";
import { actOnFloor, CLEAR, type Line, refusal } from "./lines.js";
import { playing } from "./players.js";
import { endsInWait, revise } from "./revision.js";
import { toPlan } from "./rounds.js";
import type { Turns } from "./turns.js";
import { reschedule } from "./waiting.js";

export interface Plan extends Pick<Rehearsal, "cost" | "points" | "cautions"> {
  game: Game;
  actions: Intent[];
  ready: boolean;
}

/** Players' plans for the open turn. */
export class Plans {
  constructor(
    private readonly desk: Desk,
    private readonly turns: Turns,
  ) {}

  /** Adds to the player's plan for the open turn. New work replaces old work; deals and whispers add up. */
  async act(channelId: string, userId: string, text: string): Promise<Plan | (Line & { game: Game })> {
    const plan = async (game: Game): Promise<Plan | string> =>
      game.state.phase === "reply" ? game.record.id : this.#plan(game, userId, text.trim());
    const first = await this.desk.editLive(channelId, async (game) => {
      const line = await actOnFloor(this.desk, game, userId, text.trim());
      return line ? { ...line, game } : plan(game);
    });
    if (typeof first !== "string") return first;
    // Plans for this turn have closed, so it is for the next, and is checked against the world as it will then be.
    await this.turns.settled(first);
    const second = await this.desk.editLive(channelId, plan);
    if (typeof second !== "string") return second;
    throw new UserError(
      "The game has stopped in the middle of a turn. Try again once it goes on; /status says why it waits.",
    );
  }

  async of({ record, state }: Game, actor: ActorId): Promise<SavedDecision | undefined> {
    const saved = await this.desk.store.decisions.ofTurn(record.id, state.turn);
    return saved.find((entry) => entry.actor === actor && entry.phase === "plan" && entry.source === "player");
  }

  async #plan(stored: Game, userId: string, text: string): Promise<Plan> {
    const game = toPlan(stored);
    const { record, rules, state } = game;
    const { actor } = playing(game, userId);
    const isWork = ({ type }: Intent): boolean => rules.actions.get(type)?.action.kind === "work";
    const earlier = CLEAR.test(text) ? undefined : await this.of(game, actor);
    const { actions: added, notes } =
      IDLE.test(text) || CLEAR.test(text)
        ? { actions: [], notes: [] }
        : readPlan(text, new Vocabulary(rules, state.names, actor, state.turn));
    const actions = revise(rules, earlier?.decision.actions ?? [], added);

    if (actions.length > MAX_ACTIONS)
      throw new UserError(`A plan holds at most ${MAX_ACTIONS} actions. Drop some, or start again with /act clear.`);
    const { problem, ...outlook } = rehearse(rules, state, actor, actions);
    if (problem) throw refusal(game, problem, "plan");

    const ready = endsInWait(text) || actions.some(isWork) || Boolean(earlier?.ready);
    await this.desk.store.decisions.save(record.id, state.turn, {
      actor,
      phase: "plan",
      source: "player",
      decision: Decision.parse({ actions }),
      ready,
    });
    const players = playersOf(game).map((player) => (player.actor === actor ? { ...player, missedTurns: 0 } : player));
    await this.desk.commit(stored, {
      patch: await reschedule(this.desk, stored, players),
      characters: [{ actor, missedTurns: 0 }],
    });
    return { game, actions, ready, ...outlook, cautions: [...notes, ...outlook.cautions] };
  }
}

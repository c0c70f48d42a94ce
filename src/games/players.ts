import { UserError } from "../common/errors.js";
import { echo, oneOf, sameWord } from "../common/text.js";
import { Decision, type Intent, MAX_ACTIONS } from "../engine/decision.js";
import { closedToNewcomers } from "../engine/intervene.js";
import { type Rehearsal, rehearse } from "../engine/rehearse.js";
import { ACTIVE, type ActorId } from "../engine/state.js";
import { Spoke } from "../mechanics/talk.js";
import { parsePlan } from "../minds/phrases.js";
import { Vocabulary } from "../minds/vocabulary.js";
import type { SavedDecision } from "../store/decisions.js";
import type { CharacterRecord, GamePatch } from "../store/games.js";
import { card } from "../story/post.js";
import { CharacterName } from "../worlds/names.js";
import type { Desk } from "./desk.js";
import { type Game, playersOf } from "./game.js";
import { awaited, dueAt } from "./timing.js";
import type { Turns } from "./turns.js";

const LINES_PER_TURN = 3;
const WAIT = /^(wait|pass|rest|done|ready)\W*$/i;
const CLEAR = /^(clear|cancel|undo)\W*$/i;

export interface Plan extends Pick<Rehearsal, "cost" | "points"> {
  game: Game;
  actions: Intent[];
  ready: boolean;
}

export function characterOf(game: Game, userId: string): CharacterRecord | undefined {
  const own = game.record.characters.filter((character) => character.userId === userId);
  return own.find(({ actor }) => game.state.status[actor] === ACTIVE) ?? own[0];
}

function playing(game: Game, userId: string): CharacterRecord {
  const character = characterOf(game, userId);
  if (!character) throw new UserError("You are not in this game. Use /join first.");
  const status = game.state.status[character.actor];
  if (status !== ACTIVE)
    throw new UserError(`${character.name} is no longer in play (${status}). You can join the next game.`);
  return character;
}

/** What members do as castaways. */
export class Players {
  constructor(
    private readonly desk: Desk,
    private readonly turns: Turns,
  ) {}

  /** Arrives as a new castaway or, when it is too late for that, takes over the agent with that name. */
  join(channelId: string, userId: string, name: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { record, rules, state } = game;
      const own = characterOf(game, userId);
      if (own && state.status[own.actor] === ACTIVE)
        throw new UserError(`You are already playing as ${own.name}. /me shows your turn.`);
      // Otherwise one could hand a kit to a friend, leave, and come back for another.
      const closed = own ? `You have already played ${own.name} in this game.` : closedToNewcomers(rules, state);
      const namesake = record.characters.find((character) => sameWord(character.name, name));
      const patch = { sealed: true, ...this.#allowTime(game) };
      if (closed) return this.#takeOver(game, userId, namesake, closed, patch);

      if (namesake) throw new UserError(`The name ${namesake.name} is taken. Use /join with another name.`);
      const checked = CharacterName.safeParse(name);
      if (!checked.success)
        throw new UserError(`The name ${echo(name)} ${checked.error.issues[0]?.message}. Use /join with another name.`);
      const words = new Vocabulary(rules, {});
      if (words.means(checked.data))
        throw new UserError(`${echo(name)} already means something in this game. Use /join with another name.`);
      const actor = `player-${record.characters.filter(({ model }) => !model).length + 1}`;
      const newCharacters = [{ actor, name: checked.data, model: null, userId }];
      await this.desk.intervene(game, { kind: "join", actor, name: checked.data }, { newCharacters, patch });
    });
  }

  #takeOver(
    game: Game,
    userId: string,
    agent: CharacterRecord | undefined,
    closed: string,
    patch: GamePatch,
  ): Promise<void> {
    const free = game.record.characters.filter(
      ({ actor, userId: player }) => !player && game.state.status[actor] === ACTIVE,
    );
    if (!agent || !free.includes(agent)) {
      const cure =
        free.length > 0
          ? `You can take over an agent instead: /join with the name ${oneOf(free.map(({ name }) => name))}.`
          : "Join the next game.";
      throw new UserError(`${closed} ${cure}`);
    }
    const posts = [card("notice", { lines: [`A player takes over ${agent.name}.`] })];
    return this.desk.commit(game, { patch, posts, characters: [{ actor: agent.actor, userId, missedTurns: 0 }] });
  }

  /** A newcomer gets a whole deadline for their first turn. */
  #allowTime({ record, state }: Game): GamePatch {
    return state.phase === "plan" ? { nextTurnAt: dueAt({ ...record, turnOpenedAt: this.desk.now() }, true) } : {};
  }

  /** A castaway that the player made leaves the game; an agent that they took over gets its own mind back. */
  leave(channelId: string, userId: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { actor, name, model } = playing(game, userId);
      const patch = await this.#reschedule(
        game,
        playersOf(game).filter((player) => player.actor !== actor),
      );
      if (!model) return this.desk.intervene(game, { kind: "quit", actor }, { patch });
      const posts = [card("notice", { lines: [`${name} is played by ${model} again.`] })];
      return this.desk.commit(game, { patch, posts, characters: [{ actor, userId: null }] });
    });
  }

  say(channelId: string, userId: string, text: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { actor } = playing(game, userId);
      const spoken = await this.desk.store.games.events(game.record.id, game.state.turn, ["intervene"]);
      if (spoken.filter(Spoke.is).filter((line) => line.actor === actor).length >= LINES_PER_TURN) {
        throw new UserError(`You can say ${LINES_PER_TURN} things a turn. Keep this one for the next.`);
      }
      await this.desk.intervene(game, { kind: "say", actor, text });
    });
  }

  /** Adds to the player's plan for the open turn. New work replaces old work; deals and whispers add up. */
  async act(channelId: string, userId: string, text: string): Promise<Plan> {
    const attempt = (): Promise<Plan | string> =>
      this.desk.editLive(channelId, async (game) =>
        game.state.phase === "plan" ? this.#plan(game, userId, text.trim()) : game.record.id,
      );
    const first = await attempt();
    if (typeof first !== "string") return first;
    // Plans for this turn have closed, so it is for the next, and is checked against the world as it will then be.
    await this.turns.settled(first);
    const second = await attempt();
    if (typeof second !== "string") return second;
    throw new UserError(
      "The game has stopped in the middle of a turn. Try again once it goes on; /status says why it waits.",
    );
  }

  async planOf({ record, state }: Game, actor: ActorId): Promise<SavedDecision | undefined> {
    const saved = await this.desk.store.decisions.ofTurn(record.id, state.turn);
    return saved.find((entry) => entry.actor === actor && entry.source === "player");
  }

  async #plan(game: Game, userId: string, text: string): Promise<Plan> {
    const { record, rules, state } = game;
    const { actor } = playing(game, userId);
    const kindOf = ({ type }: Intent): string | undefined => rules.actions.get(type)?.action.kind;
    const isWork = (intent: Intent): boolean => kindOf(intent) === "work";
    const earlier = CLEAR.test(text) ? undefined : await this.planOf(game, actor);
    const added = WAIT.test(text) || CLEAR.test(text) ? [] : parsePlan(text, new Vocabulary(rules, state.names, actor));
    const replaces = (next: Intent, old: Intent): boolean =>
      isWork(next)
        ? isWork(old)
        : next.target === old.target &&
          (next.type === old.type || (kindOf(next) === "answer" && kindOf(old) === "answer"));
    const actions = [
      ...(earlier?.decision.actions ?? []).filter((old) => !added.some((next) => replaces(next, old))),
      ...added,
    ];

    if (actions.length > MAX_ACTIONS)
      throw new UserError(`A plan holds at most ${MAX_ACTIONS} actions. Drop some, or start again with /act clear.`);
    const { problem, cost, points } = rehearse(rules, state, actor, actions);
    if (problem) throw new UserError(`You cannot ${problem.action}. ${problem.reason} Your plan is unchanged.`);

    const ready = WAIT.test(text) || actions.some(isWork) || Boolean(earlier?.ready);
    await this.desk.store.decisions.save(record.id, state.turn, {
      actor,
      phase: "plan",
      source: "player",
      decision: Decision.parse({ actions }),
      ready,
    });
    const players = playersOf(game).map((player) => (player.actor === actor ? { ...player, missedTurns: 0 } : player));
    await this.desk.commit(game, {
      patch: await this.#reschedule(game, players),
      characters: [{ actor, missedTurns: 0 }],
    });
    return { game, actions, ready, cost, points };
  }

  async #reschedule({ record, state }: Game, players: CharacterRecord[]): Promise<GamePatch> {
    const waiting = awaited(players, await this.desk.store.decisions.ofTurn(record.id, state.turn)).length > 0;
    const due = dueAt(record, waiting && state.phase === "plan");
    return { nextTurnAt: waiting && record.nextTurnAt > due ? record.nextTurnAt : due };
  }
}

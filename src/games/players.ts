import { UserError } from "../common/errors.js";
import { echo, oneOf, sameWord } from "../common/text.js";
import { closedToNewcomers } from "../engine/intervene.js";
import { ACTIVE } from "../engine/state.js";
import { Spoke } from "../mechanics/talk.js";
import { Vocabulary } from "../minds/vocabulary.js";
import type { CharacterRecord } from "../store/games.js";
import { card } from "../story/post.js";
import { CharacterName } from "../worlds/names.js";
import type { Desk } from "./desk.js";
import { type Game, playersOf } from "./game.js";
import { finishLine, lineOf } from "./lines.js";
import { pastOf } from "./seasons.js";
import { reschedule, timeToJoin } from "./waiting.js";

const LINES_PER_TURN = 3;

export function characterOf({ record }: Game, userId: string): CharacterRecord | undefined {
  return record.characters.find((character) => character.userId === userId);
}

/** The character that a member has played in this game, even if they have since handed it back. */
export function everPlayed({ record }: Game, userId: string): CharacterRecord | undefined {
  const played = record.players.find((player) => player.userId === userId);
  return record.characters.find(({ actor }) => actor === played?.actor);
}

export function playing(game: Game, userId: string): CharacterRecord {
  const character = characterOf(game, userId);
  if (!character) throw new UserError("You are not in this game. Use /join first.");
  const status = game.state.status[character.actor];
  if (status !== ACTIVE)
    throw new UserError(`${character.name} is no longer in play (${status}). You can join the next game.`);
  return character;
}

function checkedName({ rules }: Game, name: string): string {
  const checked = CharacterName.safeParse(name);
  if (checked.success && !new Vocabulary(rules, {}).means(checked.data)) return checked.data;
  const problem = checked.error?.issues[0]?.message ?? "already means something in this game";
  throw new UserError(`The name ${echo(name)} ${problem}. Use /join with another name.`);
}

/** Members joining, leaving and speaking. */
export class Players {
  constructor(private readonly desk: Desk) {}

  /** Arrives as a new castaway or, when it is too late for that, takes over the agent with that name. */
  join(channelId: string, userId: string, asked: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { record, rules, state } = game;
      const named = (name: string): CharacterRecord | undefined =>
        record.characters.find((character) => sameWord(character.name, name));
      const isFree = ({ actor, userId: player }: CharacterRecord): boolean => !player && state.status[actor] === ACTIVE;

      // One character a game: otherwise one could tour the agents reading their secrets, or come back for a second kit.
      const own = everPlayed(game, userId);
      if (own && isFree(own)) return this.#takeOver(game, userId, own);
      if (own?.userId === userId && state.status[own.actor] === ACTIVE) {
        throw new UserError(`You are already playing as ${own.name}. /me shows your turn.`);
      }
      if (own) throw new UserError(`You have already played ${own.name} in this game. You can join the next.`);

      const closed = closedToNewcomers(rules, state);
      if (closed) {
        const agent = named(asked);
        if (agent && isFree(agent)) return this.#takeOver(game, userId, agent);
        const free = oneOf(record.characters.filter(isFree).map(({ name }) => name));
        throw new UserError(
          `${closed} ${free ? `You can take over an agent instead: /join with the name ${free}.` : "Join the next game."}`,
        );
      }

      const name = checkedName(game, asked);
      if (named(name)) throw new UserError(`The name ${name} is taken. Use /join with another name.`);
      const actor = `player-${record.characters.filter(({ model }) => !model).length + 1}`;
      const newcomer = { actor, name, model: null, userId };
      const { season, inheritance } = await pastOf(this.desk.store, game, newcomer);
      await this.desk.intervene(game, [{ kind: "join", actor, name }, ...(inheritance ? [inheritance] : [])], {
        newCharacters: [newcomer],
        season,
        player: { userId, actor },
        patch: { sealed: true, ...timeToJoin(this.desk, game) },
      });
    });
  }

  #takeOver(game: Game, userId: string, { actor, name }: CharacterRecord): Promise<void> {
    // One who comes back gets no more time, or leaving and joining could hold up the turn for ever.
    const time = everPlayed(game, userId) ? {} : timeToJoin(this.desk, game);
    return this.desk.commit(game, {
      patch: { sealed: true, ...time },
      posts: [card("notice", { lines: [`A player takes over ${name}.`] })],
      characters: [{ actor, userId, missedTurns: 0 }],
      player: { userId, actor },
    });
  }

  /** A castaway that the player made leaves the game; an agent that they took over gets its own mind back. */
  leave(channelId: string, userId: string): Promise<void> {
    return this.desk.editLive(channelId, async (game) => {
      const { actor, name, model } = playing(game, userId);
      const patch = await reschedule(
        this.desk,
        game,
        playersOf(game).filter((player) => player.actor !== actor),
      );
      if (!model) return this.desk.intervene(game, { kind: "quit", actor }, { patch });
      const posts = [card("notice", { lines: [`${name} is played by ${model} again.`] })];
      return this.desk.commit(game, { patch, posts, characters: [{ actor, userId: null }] });
    });
  }

  /** Resolves to whether it was the player's line from the floor. */
  say(channelId: string, userId: string, text: string): Promise<boolean> {
    return this.desk.editLive(channelId, async (game) => {
      const line = await lineOf(this.desk, game, userId);
      if (line) return (await finishLine(this.desk, game, line, text)).ready;
      const { actor } = playing(game, userId);
      const spoken = await this.desk.store.games.events(game.record.id, game.state.turn, ["intervene"]);
      if (spoken.filter(Spoke.is).filter((line) => line.actor === actor).length >= LINES_PER_TURN) {
        throw new UserError(`You can say ${LINES_PER_TURN} things a turn. Keep this one for the next.`);
      }
      await this.desk.intervene(game, { kind: "say", actor, text });
      return false;
    });
  }
}

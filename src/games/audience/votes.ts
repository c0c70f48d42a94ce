import { countBy } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { Chance } from "../../engine/chance.js";
import type { Intervention } from "../../engine/intervene.js";
import { ACTIVE } from "../../engine/state.js";
import type { Ballot, Poll, PollStore } from "../../store/audience/polls.js";
import type { Desk } from "../desk.js";
import { type Game, play } from "../game.js";
import { choicesFor, PEACE, readChoice } from "./choices.js";
import { closingOf, resultPost, votePost } from "./vote-posts.js";

export const USUAL_TURNS = 2;
export const MOST_TURNS = 10;

/** An open vote, with the ballots that count. */
export interface Standing {
  poll: Poll;
  ballots: Ballot[];
}

const use = (type: string): Intervention => ({ kind: "power", power: { type } });

/** One who has handed an agent back can take it again, and so still has a stake. */
const hasStake = ({ record, state }: Game, userId: string): boolean =>
  record.players.some((player) => player.userId === userId && !player.kicked && state.status[player.actor] === ACTIVE);

function canHappen(game: Game, choice: string): boolean {
  try {
    if (choice !== PEACE) play(game, game.state, { step: "intervene", intervention: use(choice) });
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** Spectators' votes on what befalls the castaways. Each change is an edit of the game, so no ballot misses its count. */
export class Votes {
  readonly #polls: PollStore;

  constructor(private readonly desk: Desk) {
    this.#polls = desk.store.audience.polls;
  }

  open(channelId: string, { turns = USUAL_TURNS, choices }: { turns?: number; choices?: string }): Promise<Poll> {
    return this.desk.editLive(channelId, async ({ record, rules, state }) => {
      const other = await this.#polls.unfinished(record.id);
      if (other) throw new UserError(`A vote is open already. ${closingOf(other)} Open the next after that.`);
      const left = rules.limits.turns - state.turn;
      if (turns > left) {
        const cure = left > 0 ? `Set "turns" to ${left} or less.` : "Open one in the next game.";
        throw new UserError(`The game ends on turn ${rules.limits.turns}, before that vote would. ${cure}`);
      }
      return this.#polls.open(
        record,
        { choices: choicesFor(rules, choices), closesTurn: state.turn + turns },
        votePost,
      );
    });
  }

  /** `pollId` is the vote that a button belongs to. */
  async standing(game: Game, pollId?: number): Promise<Standing> {
    const poll = game.record.status === "ended" ? undefined : await this.#polls.unfinished(game.record.id);
    const isOpen = poll?.countedAt === null;
    if (pollId !== undefined && !(isOpen && poll.id === pollId))
      throw new UserError(`That vote has closed. ${isOpen ? "/vote shows the new one." : "A host can open another."}`);
    if (!isOpen) throw new UserError("No vote is open. A host can open one with /god vote.");
    return { poll, ballots: await this.#ballots(game, poll) };
  }

  async cast(channelId: string, userId: string, typed: string, pollId?: number): Promise<Standing> {
    return this.desk.edit((await this.desk.latest(channelId)).record.id, async (game) => {
      const { poll } = await this.standing(game, pollId);
      if (hasStake(game, userId))
        throw new UserError("The vote is for spectators. You can vote once your castaway is out of the game.");
      await this.#polls.cast({ pollId: poll.id, userId, choice: readChoice(typed, poll.choices) });
      return { poll, ballots: await this.#ballots(game, poll) };
    });
  }

  /** The winner is stored before it is applied, and the game's own log then says whether it has been. */
  async closeIfDue(gameId: string): Promise<void> {
    if (!(await this.#polls.unfinished(gameId))) return;
    await this.desk.edit(gameId, async (game) => {
      const due = await this.#polls.unfinished(gameId);
      if (!due || game.record.status === "ended" || game.state.turn < due.closesTurn) return;
      if (due.countedAt === null) await this.#count(game, due);
      const won = await this.#polls.unfinished(gameId);
      if (won?.winner) await this.#apply(game, won, won.winner);
    });
  }

  /** A ballot lapses if its voter has since joined the game. */
  async #ballots(game: Game, poll: Poll): Promise<Ballot[]> {
    return (await this.#polls.ballots(poll.id)).filter(({ userId }) => !hasStake(game, userId));
  }

  async #count(game: Game, poll: Poll): Promise<void> {
    const ballots = await this.#ballots(game, poll);
    const tally = countBy(ballots, ({ choice }) => choice);
    const drawn = Chance.from(game.record.seed, "vote", poll.closesTurn).shuffle(poll.choices);
    const ranked = drawn.filter((choice) => tally[choice]).toSorted((a, b) => (tally[b] ?? 0) - (tally[a] ?? 0));
    const possible = ranked.filter((choice) => canHappen(game, choice));
    const [winner = null, runnerUp] = possible;
    const votesFor = tally[winner ?? ""] ?? 0;
    const count = { winner, pending: winner !== null && winner !== PEACE, votesFor, votesCast: ballots.length };
    const passedOver = ranked.filter((choice) => !possible.includes(choice) && (tally[choice] ?? 0) >= votesFor);
    const byLot = runnerUp !== undefined && tally[runnerUp] === votesFor;
    await this.#polls.close(game.record, poll.id, count, resultPost(count, passedOver, byLot));
  }

  async #apply(game: Game, poll: Poll, winner: string): Promise<void> {
    if (await this.#polls.hasHappened(poll)) return this.#polls.settle(poll.id, winner);
    // After a crash, the game may have changed since the count.
    const possible = canHappen(game, winner);
    if (possible) await this.desk.intervene(game, use(winner));
    await this.#polls.settle(poll.id, possible ? winner : null);
  }
}

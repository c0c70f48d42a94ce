import { chunk } from "es-toolkit";
import { counted, oneOf } from "../../common/text.js";
import type { Count, Poll } from "../../store/audience/polls.js";
import { button, type Row } from "../../story/controls.js";
import { type Card, card } from "../../story/post.js";
import { labelOf, wordsFor } from "./choices.js";

/** Seven choices then take four rows, none of which wraps on a phone. */
const BUTTONS_IN_A_ROW = 2;

export const closingOf = ({ closesTurn }: Poll): string => `It closes just before turn ${closesTurn} is played.`;

export function ballotButtons({ id, choices }: Poll, chosen?: string): Row[] {
  const buttons = choices.map((choice) =>
    button(labelOf(choice), "ballot", { poll: id, choice }, choice === chosen ? "good" : undefined),
  );
  return chunk(buttons, BUTTONS_IN_A_ROW);
}

export function votePost(poll: Poll): Card {
  return card("headline", {
    title: "🗳️ What happens next? You decide",
    lines: [`Spectators have one vote each, and can change it. ${closingOf(poll)}`],
    footer: `Or type /vote with ${poll.choices.join(", ")}`,
    controls: ballotButtons(poll),
  });
}

export function describeCount({ winner, votesFor, votesCast }: Count): string {
  if (votesCast === 0) return "Nobody voted, so nothing happens";
  if (!winner) return "Nothing that was voted for could happen";
  return `${labelOf(winner)}, with ${votesFor} of ${counted(votesCast, "vote")}`;
}

/** The engine's reasons for refusing a choice are left out, since they can be secrets. */
export function resultPost(count: Count, passedOver: string[], byLot: boolean): Card {
  const refused = count.winner && passedOver.length > 0;
  return card("headline", {
    title: "🗳️ The vote is in",
    lines: [
      `${describeCount(count)}.${byLot ? " A tie was settled by lot." : ""}`,
      ...(refused ? [`It is not possible just now to ${oneOf(passedOver.map(wordsFor))}.`] : []),
    ],
  });
}

import { signed } from "../src/common/text.js";
import { tellDeed } from "../src/mechanics/reputation/slice.js";
import type { Reason, Regard } from "../src/store/ledger/reputation.js";
import type { Card } from "../src/story/post.js";
import { defineCommand } from "./command.js";
import {
  aside,
  LIST_OPTIONS,
  listCard,
  pageCard,
  type Reading,
  readingFor,
  turnIn,
  whoOption,
  windowOf,
} from "./ledger-list.js";

const PER_SECTION = 10;

function why(reading: Reading, reason: Reason): string {
  const { game, change, turn, earlier, secret } = reason;
  const when = earlier ? "" : `, ${turnIn(reading, game, turn)}`;
  return `${signed(change)}: ${tellDeed(reason, game.name)}${when}${aside(secret && "unseen, so not counted")}`;
}

function describe(reading: Reading, { name, score, reason }: Regard): string {
  return `${name} ${signed(score)}${aside(reason && why(reading, reason))}`;
}

async function portrait(reading: Reading): Promise<Card> {
  const { ledger, scope, name } = reading;
  const [standing] = (await ledger.standings(scope, { skip: 0, take: 1 })).rows;
  const deeds = await ledger.deeds(scope, windowOf(reading, PER_SECTION));
  const opinions = await ledger.opinions(scope, windowOf(reading, PER_SECTION));
  const thoughts = opinions.rows.map((opinion) => describe(reading, opinion));
  return pageCard(reading, Math.max(deeds.total, opinions.total) / PER_SECTION, {
    title: `${name}'s reputation: ${signed(standing?.score ?? 0)}`,
    lines: deeds.total > 0 ? deeds.rows.map((deed) => why(reading, deed)) : ["Nothing is publicly known, good or bad."],
    sections:
      thoughts.length > 0 ? [{ title: `What each thinks of ${name}, and the main reason`, lines: thoughts }] : [],
  });
}

export const reputation = defineCommand({
  name: "reputation",
  description: "Everyone's public standing, and why",
  audience: "anyone",
  options: { who: whoOption("One castaway, to see every deed and what the others think"), ...LIST_OPTIONS },
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    if (reading.name) return portrait(reading);
    return listCard(reading, {
      title: "Reputation",
      whenEmpty: "No game has been played yet.",
      perPage: 15,
      fetch: reading.ledger.standings,
      describe: (row) => describe(reading, row),
    });
  },
});

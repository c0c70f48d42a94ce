import { groupBy, round, uniq } from "es-toolkit";
import { allOf, signed } from "../src/common/text.js";
import type { Wrong } from "../src/mechanics/claims/fact.js";
import { Reputation, tellDeed } from "../src/mechanics/reputation/slice.js";
import type { Reason, Regard, Standing } from "../src/store/ledger/reputation.js";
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
import { needsRecordsOf } from "./needs.js";

const PER_SECTION = 10;
const CHANGES_PER_PAGE = 15;
const WHAT_COUNTS = "Standing counts only public deeds: not accusations, nor what only those nearby saw.";

const CHARGES: Record<Wrong, string> = {
  theft: "theft",
  sabotage: "sabotage",
  lie: "lying",
  promise: "a broken promise",
  betrayal: "betrayal",
};

function why(reading: Reading, reason: Reason): string {
  const { game, change, turn, earlier, secret } = reason;
  const when = earlier ? "" : `, ${turnIn(reading, game, turn)}`;
  return `${signed(change)}: ${tellDeed(reason, game.name)}${when}${aside(secret && "unseen, so not counted")}`;
}

function describe(reading: Reading, { name, score, reason }: Regard): string {
  return `${name} ${signed(score)}${aside(reason && why(reading, reason))}`;
}

const average = ({ meanOpinion }: Standing): string =>
  meanOpinion === undefined ? "" : ` · the others think ${signed(round(meanOpinion, 1))} on average`;

function accused({ accusations }: Standing): string[] {
  const charges = Object.entries(groupBy(accusations, ({ wrong }) => CHARGES[wrong])).map(
    ([charge, made]) => `of ${charge} by ${allOf(uniq(made.map(({ by }) => by)))}`,
  );
  return charges.length > 0 ? [`↳ Accused in public ${charges.join("; ")}`] : [];
}

/** The first pages have the deeds and each opinion, and the rest have every change in those opinions. */
async function portrait(reading: Reading): Promise<Card> {
  const { ledger, scope, name, page } = reading;
  const [standing] = (await ledger.standings(scope, { skip: 0, take: 1 })).rows;
  const title = `${name}'s reputation: ${signed(standing?.score ?? 0)}${standing ? average(standing) : ""}`;
  const deeds = await ledger.deeds(scope, windowOf(reading, PER_SECTION));
  const opinions = await ledger.opinions(scope, windowOf(reading, PER_SECTION));
  const firstPages = Math.ceil(Math.max(1, deeds.total, opinions.total) / PER_SECTION);
  const later = { ...reading, page: Math.max(1, page - firstPages) };
  const changes = await ledger.opinionChanges(scope, windowOf(later, CHANGES_PER_PAGE));
  const pages = firstPages + changes.total / CHANGES_PER_PAGE;
  if (page > firstPages) {
    const lines = changes.rows.map((row) => `${row.game.name(row.holder)} ${why(reading, row)}`);
    const section = { title: `Each change in what others think of ${name}`, lines };
    return pageCard(reading, pages, { title, lines: [], sections: [section] });
  }

  const thoughts = opinions.rows.map((opinion) => describe(reading, opinion));
  const section = {
    title: `What each thinks of ${name}, and the main reason`,
    lines: [...thoughts, `Every change is listed from page ${firstPages + 1}.`],
  };
  return pageCard(reading, pages, {
    title,
    lines: [
      WHAT_COUNTS,
      ...(deeds.total > 0 ? deeds.rows.map((deed) => why(reading, deed)) : ["No public deeds, good or bad."]),
      ...(standing ? accused(standing) : []),
    ],
    sections: thoughts.length > 0 ? [section] : [],
  });
}

export const reputation = defineCommand({
  name: "reputation",
  description: "Everyone's public standing, and why",
  audience: "anyone",
  needs: needsRecordsOf(Reputation, "reputations"),
  options: { who: whoOption('One character or "me", to see every deed and what the others think'), ...LIST_OPTIONS },
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    if (reading.name) return portrait(reading);
    return listCard(reading, {
      title: "Reputation",
      preface: WHAT_COUNTS,
      whenEmpty: "No game has been played yet.",
      perPage: 12,
      fetch: reading.ledger.standings,
      describe: (row) => [`${describe(reading, row)}${average(row)}`, ...accused(row)],
    });
  },
});

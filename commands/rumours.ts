import { upperFirst } from "es-toolkit";
import { allOf } from "../src/common/text.js";
import { HOST } from "../src/engine/state.js";
import { tellFact } from "../src/mechanics/claims/fact.js";
import { Claims } from "../src/mechanics/claims/slice.js";
import type { ClaimRow, Telling } from "../src/store/ledger/claims.js";
import type { Origin } from "../src/store/ledger/scope.js";
import { defineCommand } from "./command.js";
import { aside, LIST_OPTIONS, listCard, type Reading, readingFor, turnIn, whoOption } from "./ledger-list.js";
import { needsRecordsOf } from "./needs.js";

const MOST_CARRIERS_NAMED = 4;

function verdictOn({ speaker, namedTeller, ruling }: Telling, { over }: Origin): string | undefined {
  if (!ruling) return undefined;
  const { verdict, truthful, deceit, exposedTurn } = ruling;
  const unproved = over ? "never proved either way" : "not yet proved";
  const truth = truthful === null ? unproved : truthful ? "true" : "false";
  if (speaker === HOST) return truthful === false ? "a bluff" : truth;
  const exposure = exposedTurn === null ? "" : `, exposed on turn ${exposedTurn}`;
  if (deceit && namedTeller) return `a lie: no such thing was heard${exposure}`;
  if (deceit) return `${verdict === "lie" ? "a lie" : "made up, and false"}${exposure}`;
  if (verdict === "mistaken") return "an honest mistake";
  return verdict === "true" ? "true" : `${verdict === "hearsay" ? "hearsay" : "a guess"}, ${truth}`;
}

/** From the speaker back to whoever started it. */
function trail({ game, speaker, sources }: ClaimRow): string[] {
  const origin = sources.at(-1);
  if (!origin) return [];
  const carriers = sources.slice(0, -1).map((link) => `${game.name(link.speaker)} (turn ${link.turn})`);
  const unnamed = carriers.splice(MOST_CARRIERS_NAMED).length;
  const chain = [
    game.name(speaker),
    ...carriers,
    ...(unnamed > 0 ? [`${unnamed} more`] : []),
    game.name(origin.speaker),
  ];
  return [`↳ ${chain.join(" ← ")}, who started it on turn ${origin.turn}${aside(verdictOn(origin, game))}`];
}

function describe(reading: Reading, row: ClaimRow): string[] {
  const { game, turn, speaker, namedTeller, listeners, fact, ruling } = row;
  const { name } = game;
  const audience = listeners.length > 0 ? `whispered to ${allOf(listeners.map(name))}` : "told everyone";
  const teller = namedTeller ? `, on the word of ${name(namedTeller)},` : "";
  const claim = `${name(speaker)} ${audience}${teller} that ${tellFact(fact, name)}${aside(verdictOn(row, game))}`;
  return [`${ruling?.deceit ? "🤥" : "📍"} ${upperFirst(turnIn(reading, game, turn))}: ${claim}`, ...trail(row)];
}

export const rumours = defineCommand({
  name: "rumours",
  description: "What has been claimed, who started it, and whether it was true",
  audience: "anyone",
  needs: needsRecordsOf(Claims, "claims to trace"),
  options: { who: whoOption('Only those told by, about or on the word of one character, or "me"'), ...LIST_OPTIONS },
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    return listCard(reading, {
      title: reading.name ? `Rumours by and about ${reading.name}` : "Rumours",
      whenEmpty: "No rumours so far.",
      perPage: 8,
      fetch: reading.ledger.claims,
      describe: (row) => describe(reading, row),
    });
  },
});

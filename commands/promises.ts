import { upperFirst } from "es-toolkit";
import { isEmpty, listItems } from "../src/mechanics/items.js";
import { tellPledge } from "../src/mechanics/promises/pledge.js";
import { keeperOf, Promises } from "../src/mechanics/promises/slice.js";
import type { PromiseRow } from "../src/store/ledger/promises.js";
import { defineCommand } from "./command.js";
import { aside, LIST_OPTIONS, listCard, type Reading, readingFor, turnIn, whoOption } from "./ledger-list.js";
import { needsRecordsOf } from "./needs.js";

const ICONS: Record<PromiseRow["status"], string> = { open: "🤞", kept: "🎗️", broken: "⛓️", void: "🫧" };

function describe(reading: Reading, row: PromiseRow): string {
  const { game, turn, promiserActor, promiseeActor, terms, status, settledTurn, stake, holderActor } = row;
  const { name } = game;
  const remarks = aside(
    row.secret && "in secret",
    !isEmpty(stake) && `${listItems(stake)} staked ${keeperOf(holderActor, name)}`,
    ...row.absconded.map((loss) => `${name(loss.actor)} ran off with ${listItems(loss.stake)}, turn ${loss.turn}`),
  );
  const [from, to] = [name(promiserActor), name(promiseeActor)];
  // A debt need not have begun as a promise: it can be a stake that was run off with.
  const promise = row.inherited
    ? `${from} owed ${to} from an earlier game: ${tellPledge(terms)}`
    : `${from} promised ${to} ${tellPledge(terms)}`;
  const unsettled = game.over ? "Never settled" : "Still open";
  const outcome = settledTurn === null ? unsettled : `${upperFirst(status)}, turn ${settledTurn}`;
  return `${ICONS[status]} ${upperFirst(turnIn(reading, game, turn))}: ${promise}${remarks}. ${outcome}.`;
}

export const promises = defineCommand({
  name: "promises",
  description: "Who promised what, and whether they kept it",
  audience: "anyone",
  needs: needsRecordsOf(Promises, "binding promises"),
  options: { who: whoOption('Only those made by or to one character, or "me"'), ...LIST_OPTIONS },
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    return listCard(reading, {
      title: reading.name ? `Promises by and to ${reading.name}` : "Promises",
      whenEmpty: "No promises so far.",
      perPage: 10,
      fetch: reading.ledger.promises,
      describe: (row) => describe(reading, row),
    });
  },
});

import { allOf, counted, quote } from "../src/common/text.js";
import { Alliances, tellOrder } from "../src/mechanics/alliances/slice.js";
import type { AllianceRow, Member } from "../src/store/ledger/alliances.js";
import { defineCommand } from "./command.js";
import { aside, LIST_OPTIONS, listCard, type Reading, readingFor, turnIn } from "./ledger-list.js";
import { needsRecordsOf } from "./needs.js";

function describeMember({ game, foundedTurn }: AllianceRow, member: Member): string {
  const { actor, joinedTurn, leftTurn, leftBecause, expelledBy, character, contribution } = member;
  const voters = expelledBy ? ` by ${allOf(expelledBy.map(game.name))}` : "";
  const { goods = 0, work = 0 } = contribution ?? {};
  return `${game.name(actor)}${aside(
    joinedTurn > foundedTurn && `joined turn ${joinedTurn}`,
    goods + work > 0 && `put in ${counted(goods, "item")} and ${work} work`,
    leftBecause ? `${leftBecause}${voters}, turn ${leftTurn}` : character.status === "sailed" && "sailed",
  )}`;
}

function describe(reading: Reading, row: AllianceRow): string[] {
  const { game, name, foundedTurn, endedTurn, members, order } = row;
  const founded = turnIn(reading, game, foundedTurn);
  const lasting = game.over ? `from ${founded} to the end` : `since ${founded}`;
  const span = endedTurn === null ? lasting : `from turn ${foundedTurn} to ${turnIn(reading, game, endedTurn)}`;
  const people = allOf(members.map((member) => describeMember(row, member)));
  return [
    `🤝 ${name ? quote(name) : "An alliance"}, ${span}: ${people}`,
    ...(order.length > 0 ? [`↳ Agreed seats: ${tellOrder(order, game.name)}`] : []),
  ];
}

export const alliances = defineCommand({
  name: "alliances",
  description: "Who has allied with whom, and what each put in",
  audience: "anyone",
  needs: needsRecordsOf(Alliances, "alliances"),
  options: LIST_OPTIONS,
  async run(context, asked) {
    const reading = await readingFor(context, asked);
    return listCard(reading, {
      title: "Alliances",
      whenEmpty: "Nobody has formed an alliance.",
      perPage: 6,
      fetch: reading.ledger.alliances,
      describe: (row) => describe(reading, row),
    });
  },
});

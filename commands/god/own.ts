import { groupBy } from "es-toolkit";
import { MECHANICS } from "../../src/mechanics/index.js";
import type { Command } from "../command.js";
import { needsPower, worksIn } from "../needs.js";
import { gameHere } from "../shared.js";

/** Each command needs the power that it is named after. */
export function needingPowers(commands: Command[]): Command[] {
  return commands.map((command) => {
    const word = command.name.split(" ").at(-1) ?? "";
    const isPower = MECHANICS.some((mechanic) => mechanic.powers?.some((power) => power.type === word));
    return isPower ? { needs: needsPower(word, `"${word}" power`), ...command } : command;
  });
}

/** Discord takes a name once. So where worlds share one, it is one command, which does what the channel's world means by it. */
export function oneForEachName(commands: Command[]): Command[] {
  return Object.values(groupBy(commands, ({ name }) => name)).flatMap((same): Command[] => {
    const [first] = same;
    if (!first?.needs || same.length === 1) return same;
    return [
      {
        ...first,
        description: `Use the world's own "${first.name.split(" ").at(-1)}" power`,
        needs: { ...first.needs, isMet: (game) => same.some((one) => worksIn(game, one)) },
        options: Object.assign({}, ...same.map(({ options }) => options)),
        async run(context, values) {
          const game = await gameHere(context);
          return (same.find((one) => worksIn(game, one)) ?? first).run(context, values);
        },
      },
    ];
  });
}

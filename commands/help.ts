import { UserError } from "../src/common/errors.js";
import { echo, oneOf } from "../src/common/text.js";
import type { Rules } from "../src/engine/rules.js";
import { openGame } from "../src/games/game.js";
import { actionGroups, worldRules } from "../src/minds/rules-text.js";
import { type Card, card } from "../src/story/post.js";
import { loadNamedWorld } from "../src/worlds/load.js";
import { castWorld, rulesOf } from "../src/worlds/world.js";
import { type Command, type Context, defineCommand, optional, text } from "./command.js";

const TOPICS = ["commands", "rules", "actions"];
const AUDIENCES: [Command["audience"], string][] = [
  ["anyone", "Watching"],
  ["player", "Playing"],
  ["host", "Hosting (needs Manage Server)"],
];

export function usageOf({ name, options }: Command): string {
  return [
    `/${name}`,
    ...Object.entries(options).map(([option, { required }]) => (required ? option : `[${option}]`)),
  ].join(" ");
}

async function rulesHere({ games, place }: Context): Promise<Rules> {
  const record = await games.desk.store.games.inChannel(place.channelId);
  return record ? openGame(record).rules : rulesOf(castWorld(loadNamedWorld()));
}

function commandList(commands: Command[]): Card {
  return card("info", {
    title: "Castaways",
    lines: ["Castaways gather, haggle and race for too few seats on a raft. Watch them, join them, or play god."],
    sections: AUDIENCES.map(([audience, title]) => ({
      title,
      lines: commands
        .filter((command) => command.audience === audience)
        .map((command) => `${usageOf(command)}: ${command.description}`),
    })),
    footer: "Also /help rules and /help actions",
  });
}

function actionList(rules: Rules): Card {
  return card("info", {
    title: "What you can /act",
    lines: ['Join steps with commas. Put "secretly" before an offer or gift to hide it, and a whisper last.'],
    sections: actionGroups(rules).map(({ heading, actions }) => ({
      title: heading,
      lines: actions.map(({ example, rule }) => `• ${example} — ${rule}`),
    })),
  });
}

export function helpFor(others: Command[]): Command {
  return defineCommand({
    name: "help",
    description: "The commands, the rules and the actions",
    audience: "anyone",
    options: { topic: optional(text("commands, rules or actions", 40, () => TOPICS)) },
    async run(context, { topic = "commands" }) {
      switch (topic.toLowerCase()) {
        case "commands":
          return commandList(others);
        case "rules":
          return card("info", {
            title: "The rules",
            lines: worldRules(await rulesHere(context)),
            footer: "/help actions lists what you can do",
          });
        case "actions":
          return actionList(await rulesHere(context));
        default:
          throw new UserError(`There is no help on ${echo(topic)}. Choose ${oneOf(TOPICS)}.`);
      }
    },
  });
}

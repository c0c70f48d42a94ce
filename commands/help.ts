import { UserError } from "../src/common/errors.js";
import { allOf, echo, oneOf } from "../src/common/text.js";
import type { ActionKind } from "../src/engine/mechanic.js";
import type { Rules } from "../src/engine/rules.js";
import { openGame } from "../src/games/game.js";
import { actionGroups, worldRules } from "../src/minds/rules-text.js";
import { type Card, card } from "../src/story/post.js";
import { loadNamedWorld } from "../src/worlds/load.js";
import { castWorld, rulesOf } from "../src/worlds/world.js";
import { type Command, type Context, defineCommand, optional, text } from "./command.js";

/** The actions fill more than one message. */
const PAGES: { topic: string; title: string; kinds: ActionKind[]; intro: string }[] = [
  {
    topic: "actions",
    title: "What you can /act",
    kinds: ["work"],
    intro:
      "Join steps with commas. You can also offer, promise and ally (/help deals), and claim or whisper (/help talk).",
  },
  {
    topic: "deals",
    title: "Deals, promises and alliances",
    kinds: ["move", "answer"],
    intro: 'Only a promise made with /act is judged. Put "secretly" before an offer, gift or promise to hide it.',
  },
  {
    topic: "talk",
    title: "Claims and whispers",
    kinds: ["claim", "whisper"],
    intro:
      'Only formal claims, made with /act, are judged or mark a map; what you /say is just talk. To claim in private, write "claim to Bo ..." or "claim to allies ...". Put a whisper or a question last: it runs to the end of the line.',
  },
];
const TOPICS = ["commands", "rules", ...PAGES.map(({ topic }) => topic)];
const otherTopics = (shown: string): string =>
  `Also ${allOf(TOPICS.filter((topic) => topic !== shown).map((topic) => `/help ${topic}`))}`;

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
    footer: otherTopics("commands"),
  });
}

function actionList(rules: Rules, { topic, title, kinds, intro }: (typeof PAGES)[number]): Card {
  return card("info", {
    title,
    lines: [intro],
    sections: actionGroups(rules)
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ heading, actions }) => ({
        title: heading,
        lines: actions.map(({ example, rule }) => `• ${example} — ${rule}`),
      })),
    footer: otherTopics(topic),
  });
}

export function helpFor(others: Command[]): Command {
  return defineCommand({
    name: "help",
    description: "The commands, the rules and the actions",
    audience: "anyone",
    options: { topic: optional(text(oneOf(TOPICS), 40, () => TOPICS)) },
    async run(context, { topic = "commands" }) {
      const page = PAGES.find((one) => one.topic === topic.toLowerCase());
      if (page) return actionList(await rulesHere(context), page);
      switch (topic.toLowerCase()) {
        case "commands":
          return commandList(others);
        case "rules":
          return card("info", {
            title: "The rules",
            lines: worldRules(await rulesHere(context)),
            footer: otherTopics("rules"),
          });
        default:
          throw new UserError(`There is no help on ${echo(topic)}. Choose ${oneOf(TOPICS)}.`);
      }
    },
  });
}

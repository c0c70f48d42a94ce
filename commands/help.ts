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
const TOPICS = ["commands", "hosting", "rules", ...PAGES.map(({ topic }) => topic)];
const otherTopics = (shown: string): string =>
  `Also ${allOf(TOPICS.filter((topic) => topic !== shown).map((topic) => `/help ${topic}`))}`;

type Audiences = [Command["audience"], string][];
const FOR_EVERYONE: Audiences = [
  ["anyone", "Watching"],
  ["player", "Playing"],
];
const FOR_HOSTS: Audiences = [
  ["host", "For hosts"],
  ["owner", "With Manage Server only"],
];
const WELCOME = "Castaways gather, haggle and race for too few seats on a raft. Watch them, join them, or play god.";
const TO_HOST = "A host has Manage Server, or the server's host role. /island start begins a game.";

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

function commandList(commands: Command[], topic: string, intro: string[], audiences: Audiences): Card {
  return card("info", {
    title: "Castaways",
    lines: intro,
    sections: audiences.map(([audience, title]) => ({
      title,
      lines: commands
        .filter((command) => command.audience === audience)
        // The hosts' page would not fit with their options, which Discord shows as they type.
        .map((command) => `${topic === "hosting" ? `/${command.name}` : usageOf(command)}: ${command.description}`),
    })),
    footer: otherTopics(topic),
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
          return commandList(others, "commands", [WELCOME, `${TO_HOST} /help hosting has the rest.`], FOR_EVERYONE);
        case "hosting":
          return commandList(others, "hosting", [TO_HOST], FOR_HOSTS);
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

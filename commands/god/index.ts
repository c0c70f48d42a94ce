import { uniq } from "es-toolkit";
import { UserError } from "../../src/common/errors.js";
import { echo, oneOf } from "../../src/common/text.js";
import { MAX_SPEECH_LENGTH } from "../../src/engine/decision.js";
import { ACTIVE } from "../../src/engine/state.js";
import { briefing, viewFor } from "../../src/engine/view.js";
import type { Game } from "../../src/games/game.js";
import { everPlayed } from "../../src/games/players.js";
import { openQuestions } from "../../src/games/questions.js";
import { statementPower } from "../../src/games/statements.js";
import { changeableTerrain } from "../../src/mechanics/land/reshape.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Thought } from "../../src/mechanics/talk.js";
import { nameAt } from "../../src/minds/phrases/people.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { ownChart } from "../../src/story/chart.js";
import { card, note } from "../../src/story/post.js";
import { nameOf, tell } from "../../src/story/stage.js";
import { bluffOption, understood } from "../broadcast.js";
import { type Command, type Context, defineCommand, optional, text } from "../command.js";
import { castNames, gameHere } from "../shared.js";

const tile = text("A tile from /map, such as C4", 10);
const who = text("A castaway's name", 100, castNames);

const drop = defineCommand({
  name: "god drop",
  description: "Drop a crate of supplies, and tell everyone where",
  audience: "host",
  options: { tile, items: text('What is in it, such as "3 wood, 1 axe"', 100) },
  async run({ games, place }, values) {
    await games.hosting.usePower(place.channelId, ({ rules }) => {
      const items = new Vocabulary(rules, {}).bundle(values.items);
      if (!items) throw new UserError(`${echo(values.items)} is not a list of items. Write it like "3 wood, 1 axe".`);
      return { type: "supplies", at: values.tile, items };
    });
    return note("The crate has landed.");
  },
});

/** In the terminal, "Ada King run" arrives as "Ada" and "King run". */
function addressed({ rules, state }: Game, name: string, words: string): { target: string; text: string } {
  const vocabulary = new Vocabulary(rules, state.names);
  const all = [name, ...words.split(" ")];
  const found = nameAt(all.slice(0, -1), 0, (typed) => vocabulary.person(typed));
  return { target: found?.id ?? name, text: all.slice(found?.length ?? 1).join(" ") };
}

const dream = defineCommand({
  name: "god dream",
  description: "Put words in one castaway's head",
  audience: "host",
  options: { who, text: text("What they dream", MAX_SPEECH_LENGTH) },
  async run({ games, place }, values) {
    await games.hosting.usePower(place.channelId, (now) => ({
      type: "dream",
      ...addressed(now, values.who, values.text),
    }));
    return note("Sent. Nobody else knows of the dream.");
  },
});

const reshape = defineCommand({
  name: "god reshape",
  description: "Change a tile: blight a forest to grass, or raise a spring",
  audience: "host",
  options: {
    tile,
    terrain: text("What it becomes", 40, async (context) => {
      const { rules } = await gameHere(context);
      return rules.has(Land) ? changeableTerrain(rules) : [];
    }),
  },
  async run({ games, place }, values) {
    await games.hosting.usePower(place.channelId, () => ({
      type: "reshape",
      at: values.tile,
      terrain: values.terrain,
    }));
    return note("The land has changed. Castaways learn of it when they see it.");
  },
});

const inspect = defineCommand({
  name: "god inspect",
  description: "See what one castaway knows and thinks",
  audience: "host",
  options: { who },
  async run(context, values) {
    const game = await gameHere(context);
    const { rules, state, record } = game;
    if (!game.open && everPlayed(game, context.user.id)) {
      throw new UserError("A host who has played in this game cannot see secrets until it ends. Use /me.");
    }
    const actor = new Vocabulary(rules, state.names).person(values.who);
    if (!actor || state.status[actor] !== ACTIVE) {
      throw new UserError(
        `Nobody in play is called ${echo(values.who)}. Try ${oneOf(await castNames(context)) || "another game"}.`,
      );
    }
    const events = await context.games.desk.store.games.events(record.id, state.turn - 2);
    const thoughts = events.filter(Thought.is).filter((thought) => thought.actor === actor && thought.text);
    return card("info", {
      title: `Through ${nameOf(game, actor)}'s eyes`,
      lines: briefing(rules, viewFor(rules, state, actor)),
      chart: ownChart(game, actor),
      sections:
        thoughts.length > 0
          ? [{ title: "Lately", lines: thoughts.slice(-2).map((thought) => tell(game, thought)) }]
          : [],
    });
  },
});

async function askers(context: Context): Promise<string[]> {
  const game = await gameHere(context);
  return uniq((await openQuestions(context.games.desk, game)).map(({ actor }) => nameOf(game, actor))).reverse();
}

/** A name at the start may be who is answered, or part of the answer. */
async function refuseBareName(context: Context, words: string): Promise<void> {
  const game = await gameHere(context);
  const vocabulary = new Vocabulary(game.rules, game.state.names);
  const typed = words.replace(/^(who|to) /i, "").split(" ");
  const found = nameAt(typed, 0, (name) => vocabulary.person(name));
  const name = found && nameOf(game, found.id);
  if (!name || !(await askers(context)).includes(name)) return;
  const rest = typed.slice(found.length).join(" ");
  throw new UserError(
    `Nothing was posted: ${name} could be who asked, or part of your answer. Set "who", as in /god answer ${rest} who:${name}`,
  );
}

const answer = defineCommand({
  name: "god answer",
  description: "Answer a castaway's question, truly or not. /status shows the open ones",
  audience: "host",
  options: {
    text: text("Your answer, which everyone hears", MAX_SPEECH_LENGTH),
    who: optional(text("Who asked. Left out, the latest question is answered", 100, askers)),
    bluff: bluffOption,
  },
  async run(context, values) {
    const { games, place, user } = context;
    if (!values.who) await refuseBareName(context, values.text);
    const { target, text: words } = values.who
      ? addressed(await gameHere(context), values.who, values.text)
      : { target: undefined, text: values.text };
    const said = { text: words, bluff: values.bluff };
    const game = await games.hosting.usePower(place.channelId, (now) => ({
      ...statementPower("answer", now, user.id, said),
      target,
    }));
    return note("Answered. Everyone hears it.", ...understood(game, user.id, said));
  },
});

export const god: Command[] = [answer, drop, dream, reshape, inspect];

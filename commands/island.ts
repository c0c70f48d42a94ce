import { UserError } from "../src/common/errors.js";
import { MAX_SEED } from "../src/engine/chance.js";
import { estimateGame } from "../src/games/estimate.js";
import { SECRECIES } from "../src/games/hosting.js";
import { MAX_SECONDS } from "../src/games/timing.js";
import { Seasons } from "../src/mechanics/seasons/slice.js";
import { SCRIPTED } from "../src/models/providers.js";
import { note } from "../src/story/post.js";
import { loadNamedWorld, worldNames } from "../src/worlds/load.js";
import { type Command, type Context, defineCommand, flag, integer, optional, text } from "./command.js";
import { oneWordOf } from "./running/options.js";

function requireUsableChannel({ channelProblem }: Context): void {
  if (channelProblem) throw new UserError(channelProblem);
}

function placeInSeason(number: number): string {
  return number > 1
    ? `This is game ${number} of the season: reputations, grudges and debts carry over. The option "fresh" begins a new one.`
    : "This is game 1 of a new season.";
}

const start = defineCommand({
  name: "island start",
  description: "Start a game in this channel",
  audience: "host",
  options: {
    world: optional(text("The world to play (island by default)", 100, worldNames)),
    agents: optional(integer("How many of the cast play (4 by default)", 1, 500)),
    seed: optional(integer("The same seed gives the same map", 0, MAX_SEED)),
    pace: optional(integer("Least seconds between turns (45 by default)", 1, MAX_SECONDS)),
    deadline: optional(
      integer("Seconds that a turn waits for players (twice the pace, and at least 30, by default)", 1, MAX_SECONDS),
    ),
    model: optional(text("One model for the whole cast", 100, ({ games }) => games.turns.modelsOnOffer)),
    language: optional(text("What the models speak, such as Spanish or Chinese", 30)),
    secrets: optional(oneWordOf("open (the default), sealed until the end, or late: shown three turns on", SECRECIES)),
    fresh: optional(flag("Begin a new season: nobody brings a reputation, grudge or debt from earlier games")),
  },
  async run(context, { world, ...options }) {
    const { games, place, user } = context;
    const file = loadNamedWorld(world);
    requireUsableChannel(context);
    const game = await games.hosting.start(place, user.id, { ...options, world: file });
    const { record, rules, minds } = game;
    const scripted = Object.values(minds).every((mind) => mind === SCRIPTED);
    const { number } = await games.desk.store.seasons.of(record.id);
    return note(
      `The game has begun. Turn 1 is played in ${record.paceSeconds} s, or now with /island step.`,
      ...(rules.has(Seasons) ? [placeInSeason(number)] : []),
      scripted
        ? "The minds are scripted. For language models, the operator sets OPENAI_API_KEY or CASTAWAYS_MODELS."
        : `${estimateGame(game, games.spending.budget)} /status shows the cost so far.`,
    );
  },
});

function control(name: string, description: string, act: (context: Context) => Promise<string>): Command {
  return defineCommand({
    name: `island ${name}`,
    description,
    audience: "host",
    options: {},
    run: async (context) => note(await act(context)),
  });
}

export const island: Command[] = [
  start,
  control("pause", "Pause the game", async ({ games, place }) => {
    await games.hosting.pause(place.channelId);
    return "Paused. /island step plays one turn, and /island resume goes on.";
  }),
  control("resume", "Go on with a paused game", async (context) => {
    requireUsableChannel(context);
    await context.games.hosting.resume(context.place.channelId);
    return "The game goes on.";
  }),
  control("step", "Play one turn now, without waiting for anyone", async (context) => {
    requireUsableChannel(context);
    return `Turn ${await context.games.hosting.step(context.place.channelId)} has been played.`;
  }),
  control("stop", "End the game for good", async ({ games, place }) => {
    await games.hosting.stop(place.channelId);
    return "The game is stopped. /island start begins another.";
  }),
];

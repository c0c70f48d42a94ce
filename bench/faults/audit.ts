import { groupBy, sumBy } from "es-toolkit";
import type { Books } from "./books.js";
import type { Hosts } from "./hosts.js";
import { flawIn, flawInStory, isBoard, streamsOf } from "./posts.js";

/** Everything that is wrong with the channels and the books, once the games should have ended. */
export async function audit(books: Books, { tables, broadcasts, mostTurns }: Hosts, modelRequests: number) {
  const queued = groupBy(await books.queued(), ({ gameId }) => gameId);
  const games = (await books.games()).map((game) => ({
    ...game,
    posts: queued[game.id]?.map(({ post }) => post) ?? [],
  }));
  const problems: (string | undefined)[] = [];

  for (const { id, status, outcome, turn, posts } of games) {
    if (status !== "ended" || (outcome === "stopped" && turn <= mostTurns))
      problems.push(`Game ${id} is ${outcome ?? status} at turn ${turn}.`);
    problems.push(flawInStory(id, posts));
  }
  for (const { channel, started } of tables) {
    const own = games.filter(({ channelId }) => channelId === channel.id);
    if (own.length < started) problems.push(`${channel.name} has ${own.length} games, and ${started} were begun.`);
    problems.push(...streamsOf(channel, own).map(flawIn));
    const boards = channel.messages.filter(isBoard).map(({ embeds }) => embeds[0]?.title ?? "");
    if (boards.length !== own.length || boards.some((title) => !title.endsWith("the end")))
      problems.push(`${channel.name} has ${own.length} games, and these boards: ${boards.join("; ")}.`);
  }

  const steps = await books.database.step.findMany({ select: { input: true } });
  const acts = steps.map(({ input }) => JSON.stringify(input)).filter((input) => input.includes('"intervene"'));
  for (const { text, sent, acknowledged } of broadcasts) {
    const stored = acts.filter((input) => input.includes(text)).length;
    if (stored < acknowledged || stored > sent)
      problems.push(`"${text}" was sent ${sent} times, acknowledged ${acknowledged} and stored ${stored}.`);
  }

  problems.push(...(await books.repaid()).map((what) => `${what} was paid for after it was saved.`));
  const booked = await books.database.call.count();
  if (modelRequests > booked) problems.push(`The model got ${modelRequests} requests, and ${booked} were booked.`);

  return {
    games,
    posts: sumBy(games, ({ posts }) => posts.length),
    commands: sumBy(tables, ({ started }) => started) + sumBy(broadcasts, ({ acknowledged }) => acknowledged),
    problems: problems.filter((problem) => problem !== undefined),
  };
}

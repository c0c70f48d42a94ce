import { expect, onTestFinished, test } from "vitest";
import { Books } from "../../bench/faults/books.js";
import { flawIn, flawInStory, streamsOf } from "../../bench/faults/posts.js";
import { card } from "../../src/story/post.js";
import { THINKING, talkingGame } from "../support/talking-game.js";
import { tempFolder } from "../support/temp-folder.js";

/** Two turns, with the benchmark's witnesses in the database. */
async function witnessedGame() {
  const folder = tempFolder();
  const books = await Books.open(folder);
  onTestFinished(() => books.database.close());
  const game = await talkingGame({ ...THINKING, data: folder });
  for (let turn = 0; turn < 2; turn++) await game.tick(1);
  const { id } = await game.record();
  const posts = (await books.queued()).map(({ post }) => post);
  const flaws = () => streamsOf(game.channel, [{ id, posts }]).flatMap((stream) => flawIn(stream) ?? []);
  return { ...game, books, id, posts, flaws };
}

test("the fault benchmark's checker sees a post that is lost, doubled or out of order", async () => {
  const { bot, channel, posts, flaws } = await witnessedGame();
  expect(flaws()).toEqual([]);

  const lost = channel.threads[0].messages[0];
  lost.deleted = true;
  expect(flaws()).toEqual([expect.stringMatching(/of game .* Post 1 is/)]);
  lost.deleted = false;

  const line = posts.find(({ kind }) => kind === "speech");
  const original = channel.messages.find(({ webhookId }) => webhookId);
  await bot.channel.send(channel.id, line, "again");
  expect(flaws()).toEqual([expect.stringMatching(/Ahoy there.*not null/)]);

  channel.deleteMessage(original);
  expect(flaws()).toEqual([expect.stringMatching(/has (\d+) posts for \1\..*not "Mara: Ahoy there/)]);
});

test("it sees a turn that was queued twice, a missing finale, and a saved decision that is paid for again", async () => {
  const { books, games, id, posts } = await witnessedGame();
  const finale = card("recap", { lines: [], withReplay: true });
  expect(flawInStory(id, [...posts, finale])).toBeUndefined();
  expect(flawInStory(id, posts)).toContain("0 finales");
  expect(flawInStory(id, [...posts, ...posts, finale])).toContain("[1, 2, 1, 2]");

  expect(await books.repaid()).toEqual([]);
  const meter = games.spending.meter({ game: id, turn: 1, actor: "Bo", purpose: "plan" });
  await meter.reserve("openai/fake", { inputTokens: 1, outputTokens: 1 });
  expect(await books.repaid()).toEqual([`Bo's plan on turn 1 of ${id}`]);
});

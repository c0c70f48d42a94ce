import { attempt, takeWhile } from "es-toolkit";
import type { Store } from "../../store/index.js";
import type { ScheduleRow } from "../../store/schedules.js";
import { card, type Section } from "../../story/post.js";
import { recentStory } from "../../story/turn.js";
import type { Desk } from "../desk.js";
import { openGame } from "../game.js";

const MOST_GAMES = 3;
const MOST_LINES = 12;

type Mark = Pick<ScheduleRow, "recapGameId" | "recapEvent">;

/** Where a first recap begins: with the game that is under way, or else with the next. */
export async function firstMark(store: Store, channelId: string): Promise<Mark> {
  const record = await store.games.inChannel(channelId);
  const told = record?.status === "ended" ? await store.games.events(record.id, record.turn) : [];
  return { recapGameId: record?.id ?? null, recapEvent: told.at(-1)?.id ?? -1 };
}

/** What the audience may know of a game since the event `after`. */
async function storyOf(store: Store, id: string, after: number): Promise<{ section?: Section; last: number }> {
  const events = (await store.games.events(id, 0)).filter((event) => event.id > after);
  const record = await store.games.byId(id);
  const [, game] = attempt(() => openGame(record));
  const lines = game
    ? recentStory(
        game,
        events.filter(({ turn }) => turn >= (game.fork?.turn ?? 0)),
      )
    : [];
  const last = events.at(-1)?.id ?? after;
  if (!game || lines.length === 0) return { last };
  const standing = game.state.result ? `ended on turn ${record.turn}` : `now on turn ${record.turn}`;
  return { section: { title: `${game.world.title}${game.fork ? " (a fork)" : ""}, ${standing}`, lines }, last };
}

/** Posts what has happened since the last recap, if anything has. */
export async function postRecap(desk: Desk, schedule: ScheduleRow): Promise<void> {
  const { store } = desk;
  const { channelId, recapGameId, recapEvent } = schedule;
  const ids = await store.schedules.lastGames(channelId, MOST_GAMES);
  const [latest] = ids;
  if (!latest) return;
  const untold = ids.slice(0, takeWhile(ids, (id) => id !== recapGameId).length + 1);
  // Inside an edit, so that nobody can join, and so seal the game, between the telling and the posting.
  await desk.edit(latest, async (game) => {
    const stories = await Promise.all(untold.map((id) => storyOf(store, id, id === recapGameId ? recapEvent : -1)));
    const told = stories.flatMap(({ section }) => section ?? []).reverse();
    const each = Math.floor(MOST_LINES / told.length);
    const sections = told.map(({ title, lines }) => ({ title, lines: lines.slice(0, each).reverse() }));
    const footer = told.some(({ lines }) => lines.length > each) ? "These are the latest. /recap has more" : undefined;
    // Not in the tone of a turn's recap, which would start the players' deadline again.
    const post = card("info", { title: "📰 The day's story", lines: [], sections, footer });
    if (told.length > 0) await desk.commit(game, { posts: [post] });
    await store.schedules.update(channelId, { recapGameId: latest, recapEvent: stories[0]?.last });
  });
}

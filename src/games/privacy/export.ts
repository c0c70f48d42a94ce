import { attempt, isEqual, omit, uniqBy, uniqWith } from "es-toolkit";
import { namerOf } from "../../engine/draft.js";
import { GameEvent, isPublic, witnessed } from "../../engine/events.js";
import type { GameEntry, GameRows, Row, Subject } from "../../store/privacy/records.js";
import { isOpen } from "../../store/secrecy.js";
import { World } from "../../worlds/world.js";
import type { Desk } from "../desk.js";
import { rulesAfter } from "../forks/lineage.js";
import { carriedFor, personFor } from "./carried.js";
import { ERASED, formerName, quoting } from "./censor.js";
import { Heritage } from "./heritage.js";
import { anyOf } from "./letters.js";
import type { TraceFiles } from "./options.js";
import { Part } from "./part.js";
import { writingsIn } from "./writings.js";

/** Well inside what Discord takes. */
export const MAX_EXPORT_BYTES = 5_000_000;

const SEALED =
  "This game is sealed. Agents' memories, traces and whatever else could give away a secret are left out until it ends.";
const TOO_MUCH = "These games did not fit in the file, which holds the newest first. The bot's operator has them.";

export interface Export {
  text: string;
  isEmpty: boolean;
  sealed: boolean;
  gamesLeftOut: number;
}

/** What happened to their castaway or names it, as it is told. In a sealed game, only what they have been shown. */
function eventsOf(rows: GameRows, { castaway }: Part, open: boolean, namesThem: (text: string) => boolean): Row[] {
  const [, told] = attempt(() => {
    const rules = rulesAfter(World.parse(rows.Game[0]?.world));
    const name = namerOf(Object.fromEntries(rows.Character.map((row) => [row.actor, String(row.name)])));
    return rows.Event.flatMap(({ data }) => {
      const event = GameEvent.safeParse(data).data;
      if (!event || !castaway) return [];
      const known = isPublic(event) || witnessed(event, castaway.actor);
      if (!open && (!known || rules.kindOf(event)?.prominence === "unspoken")) return [];
      const text = rules.tell(event, name);
      return event.actor === castaway.actor || namesThem(text) ? { turn: event.turn, text } : [];
    });
  });
  return told ?? [];
}

async function exportGame(desk: Desk, game: GameEntry, userId: string, earlier: string[], traceFiles?: TraceFiles) {
  const { privacy } = desk.store;
  const rows = await privacy.records.ofGame(game.id);
  const part = new Part(rows, userId);
  const open = isOpen({ sealed: Boolean(rows.Game[0]?.sealed), status: game.status });
  const writings = writingsIn(rows, part).filter(
    ({ by, kind, text, sure }) => by === "member" && kind !== "reference" && text !== ERASED && (open || sure),
  );
  const words = uniqWith(
    writings.map(({ turn, text }) => ({ turn, text })),
    isEqual,
  );
  const plans = rows.Decision.filter(({ turn, phase, actor }) => {
    const { by, sure } = part.ofDecision(Number(turn), String(phase), String(actor));
    return by === "member" && (open || sure);
  }).map(({ turn, phase, decision }) => ({ turn, phase, decision }));

  const name = part.castaway && part.castaway.name !== formerName(part.castaway.actor) ? [part.castaway.name] : [];
  const pattern = anyOf(name, "i");
  const namesThem = (text: string): boolean => pattern.test(text);
  const texts = words.map(({ text }) => text);
  const isQuote = quoting([...texts, ...earlier]);
  const restsOnThem = (text: string): boolean =>
    namesThem(text) || isQuote(text) || earlier.some((said) => said.length > 2 && text.includes(said));
  const memories = open ? (await privacy.records.memoriesOf(game.id)).filter(({ text }) => restsOnThem(text)) : [];
  const traces = open ? await privacy.traces([game.channelId]) : [];
  const live = (await privacy.records.games(String(rows.Game[0]?.serverId))).some(
    (other) => other.channelId === game.channelId && other.status !== "ended" && other.id !== game.id,
  );
  // A file holds all of a channel's games, and another of them may be sealed.
  const lines = live ? [] : traces.flatMap((path) => traceFiles?.linesOf(path) ?? []).filter(restsOnThem);

  return {
    said: [...name, ...texts],
    entry: {
      game: game.id,
      channel: game.channelId,
      startedAt: rows.Game[0]?.createdAt,
      youStartedIt: game.hostId === userId,
      castaway: name[0],
      youTookOver: part.castaway ? undefined : part.actor,
      note: open ? undefined : SEALED,
      words,
      plans,
      events: eventsOf(rows, part, open, namesThem),
      carriedOver: carriedFor(rows.Season[0]?.waiting, userId),
      memories,
      traceLines: uniqBy(lines, (line) => line.trim()),
    },
  };
}

/** All that is stored about a member in one server, as JSON. */
export async function exportMember(
  desk: Desk,
  subject: Subject,
  traceFiles?: TraceFiles,
  mostBytes = MAX_EXPORT_BYTES,
): Promise<Export> {
  const { serverId, userId } = subject;
  const { records } = desk.store.privacy;
  const own = await records.of(subject);
  const known = new Set(Object.values(own).flatMap((rows) => rows.map(({ gameId }) => gameId)));
  const heritage = new Heritage<string[]>((said) => said);
  const entries = [];
  const all = await records.games(serverId);
  heritage.expect(all);
  for (const game of all) {
    const earlier = heritage.takenBy(game) ?? [];
    const theirs = known.has(game.id) || game.hostId === userId;
    const isCarried = await records.carries(game.id, personFor(userId));
    if (!theirs && !isCarried && earlier.length === 0) continue;
    const { said, entry } = await exportGame(desk, game, userId, earlier, traceFiles);
    heritage.leftBy(game, theirs ? said : []);
    if (theirs || isCarried || entry.memories.length > 0) entries.unshift(entry);
  }

  // A character's row has its standing and score, which a sealed game does not show in full.
  const tables = omit(own, ["Character"]);
  const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify({ in: [value] }, null, 1));
  let room = mostBytes - 1000 - entries.length * 20;
  const fits = (value: unknown): boolean => {
    const bytes = bytesOf(value);
    if (bytes <= room) room -= bytes;
    else return false;
    return true;
  };
  const rows = Object.fromEntries(Object.entries(tables).map(([table, all]) => [table, all.filter(fits)]));
  const games = entries.filter(fits);
  const leftOut = entries.filter((entry) => !games.includes(entry)).map(({ game }) => game);
  const file = {
    member: userId,
    server: serverId,
    madeAt: desk.now(),
    ...(leftOut.length > 0 && { leftOut: { note: TOO_MUCH, games: leftOut } }),
    records: rows,
    games,
  };
  return {
    text: JSON.stringify(file, null, 1),
    isEmpty: entries.length + Object.keys(own).length === 0,
    sealed: games.some(({ note }) => note),
    gamesLeftOut: leftOut.length,
  };
}

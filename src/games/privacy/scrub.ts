import { attempt, isEqual, isPlainObject } from "es-toolkit";
import { Allied } from "../../mechanics/alliances/slice.js";
import { rulesText, worldRules } from "../../minds/rules-text.js";
import type { CastText } from "../../store/casts.js";
import { type GameRows, NOBODY, type Row } from "../../store/privacy/records.js";
import { rulesOf, World } from "../../worlds/world.js";
import { personFor, withoutPerson } from "./carried.js";
import { type Censor, ERASED, formerName, quoting } from "./censor.js";
import { mapStrings, stringsIn } from "./json.js";
import { Part } from "./part.js";
import { withoutPersonas } from "./personas.js";
import { rerun } from "./rerun.js";
import { withoutProse } from "./uploads.js";
import { mapWritings, writingsIn } from "./writings.js";

/** The member as one game knows them. */
export interface Member {
  userId: string;
  /** What all hosts have written of this world's characters. */
  castTexts: CastText[];
  /** What their own rows of this game hold, such as interviews. No agent has read it, but a waiting post may quote it. */
  asides: string[];
  /** The game's world is a file of theirs. */
  isUploader: boolean;
}

const MACHINERY = ["kind", "tone", "style", "thread", "call", "option", "value"];
const PROSE = ["text", "lines", "deeds", "title", "footer", "by", "expect", "name", "reason"];

const edited = (rows: Row[], column: string, change: (value: unknown, row: Row) => unknown): Row[] =>
  rows.map((row) => ({ ...row, [column]: change(row[column], row) }));
/** Damaged JSON cannot be searched, so it goes whole. */
const orBlank = (json: unknown): unknown => (typeof json === "string" ? {} : json);

function ownWordsOf(world: unknown): string[] {
  const [, told = []] = attempt(() => {
    const rules = rulesOf(World.parse(world));
    return [
      rulesText(rules),
      ...worldRules(rules),
      ...[...rules.actions.values()].flatMap(({ action }) => stringsIn(action)),
    ];
  });
  return [...stringsIn(world), ...(told ?? [])];
}

/** For any game of theirs or after theirs, whether or not they were in it. */
export function withoutCarried(rows: GameRows, userId: string): GameRows {
  return {
    ...rows,
    Season: edited(rows.Season, "waiting", (waiting) => withoutPerson(orBlank(waiting), personFor(userId))),
  };
}

/** The join that brought their castaway, and last words from the game before. */
function withoutArrivals(input: unknown, { castaway }: Part, censor: Censor): unknown {
  if (!isPlainObject(input) || !isPlainObject(input.intervention)) return orBlank(input);
  const { kind, actor } = input.intervention;
  return mapStrings(input, (text, key) => {
    if (kind === "join" && key === "name" && actor === castaway?.actor) return formerName(actor);
    if (kind === "inherit" && key === "name") return censor.formerNameOf(text) ?? text;
    return kind === "inherit" && key === "text" ? censor.carried(text) : text;
  });
}

/** A game's rows, one for one, with nothing of the member in them but their id. `censor` learns from the game. */
export async function scrub(stored: GameRows, censor: Censor, member?: Member): Promise<GameRows> {
  const part = new Part(stored, member?.userId);
  const { castaway } = part;
  const game = stored.Game[0] ?? {};
  const { world, words } = member?.isUploader
    ? withoutProse(game.world)
    : withoutPersonas(game, member?.castTexts ?? [], member?.userId);
  const rows = {
    ...stored,
    Game: edited(stored.Game, "world", () => world),
    Step: edited(stored.Step, "input", (input) => withoutArrivals(input, part, censor)),
  };

  const writings = writingsIn(rows, part).filter(({ kind }) => kind !== "reference");
  if (!castaway && words.length === 0 && censor.isBlank && !writings.some(({ by }) => by === "member"))
    return { ...stored, Game: rows.Game, Post: scrubPosts(stored.Post, (text) => text, censor, member) };
  censor.giveUpNames((name) => part.isAnothersName(name));
  for (const text of [
    ...ownWordsOf(world),
    ...stored.Character.flatMap(({ actor, name }) => (actor === castaway?.actor ? [] : String(name))),
  ])
    censor.echoes.hear(text);
  for (const text of words) censor.learnWords(text, 0);
  if (castaway) censor.learnName(castaway.name, castaway.actor);
  for (const { text, by, turn } of writings) {
    if (by === "member") censor.learnWords(text, turn);
    else censor.echoes.hear(text);
  }

  const played = await withoutWritings(stored, rows, part, censor);
  const isQuote = quoting(censor.gone);
  const others = new Set(writings.flatMap(({ text, by }) => (by === "human" ? text : [])));
  const shown = (text: string): string => {
    if (others.has(text)) return censor.renamed(text);
    return isQuote(text) ? ERASED : censor.line(text);
  };
  const inProse = <Value>(value: Value, key?: string): Value =>
    mapStrings(value, (text, field) => (PROSE.includes(field) ? shown(text) : text), key);
  const { Game, Event } = played.results ?? {
    Event: edited(rows.Event, "data", (data) => inProse(orBlank(data))),
    Game: edited(rows.Game, "state", (state) => {
      if (!isPlainObject(state)) return {};
      const names = { ...state.names, ...(castaway && { [castaway.actor]: formerName(castaway.actor) }) };
      return { ...state, names, ...(state.texts && { texts: mapStrings(state.texts, shown) }) };
    }),
  };
  const founding = (number: unknown) =>
    Event.map(({ data }) => data).find(
      (data) => isPlainObject(data) && data.type === Allied.type && data.alliance === number,
    );

  return {
    Step: played.Step,
    Event,
    Game: edited(Game, "pauseReason", (reason) => inProse(reason, "reason")),
    Decision: edited(edited(played.Decision, "decision", orBlank), "trouble", (trouble) => inProse(orBlank(trouble))),
    Player: rows.Player,
    Character: rows.Character.map((row) =>
      castaway && row.actor === castaway.actor
        ? { ...row, name: formerName(castaway.actor), person: personFor(`${NOBODY}-${row.gameId}-${row.actor}`) }
        : row,
    ),
    Season: rows.Season,
    Alliance: edited(
      rows.Alliance,
      "name",
      (name, { number }) => (founding(number) as Row)?.name ?? shown(String(name)),
    ),
    Post: scrubPosts(rows.Post, shown, censor, member),
    HostAct: edited(rows.HostAct, "deed", (deed) => censor.renamed(String(deed))),
    Interview: rows.Interview.map((row) => ({
      ...row,
      question: censor.renamed(String(row.question)),
      answer: censor.line(String(row.answer)),
    })),
  };
}

/** A model can put words where a target belongs. They go too, unless that would change what happened. */
async function withoutWritings(stored: GameRows, rows: GameRows, part: Part, censor: Censor) {
  const thorough = mapWritings(rows, part, (writing) => censor.writing(writing));
  if (isEqual(thorough.Step, stored.Step)) return { ...thorough, results: { Game: rows.Game, Event: rows.Event } };
  const results = await rerun({ ...rows, ...thorough }, true);
  if (results) return { ...thorough, results };
  const plain = mapWritings(rows, part, (writing) =>
    writing.kind === "reference" ? writing.text : censor.writing(writing),
  );
  const plainResults = await rerun({ ...rows, ...plain }, false);
  // A game that cannot be played again anyway has no replay to keep true.
  return { ...(plainResults ? plain : thorough), results: plainResults };
}

function scrubPosts(posts: Row[], shown: (text: string) => string, censor: Censor, member?: Member): Row[] {
  const asides = member?.asides ?? [];
  const isQuote = quoting(asides);
  const isTheirs = (text: string): boolean => isQuote(text) || asides.some((aside) => text.includes(aside));
  return edited(posts, "content", (content) => {
    if (!isPlainObject(content)) return {};
    const clean = mapStrings(content, (text, key) => {
      if (MACHINERY.includes(key)) return text;
      if (isTheirs(text) && [...PROSE, "speaker"].includes(key)) return ERASED;
      return PROSE.includes(key) ? shown(text) : censor.renamed(text);
    });
    // A map can show the name that they gave to a place.
    if (isPlainObject(clean.chart))
      clean.chart = mapStrings(clean.chart, (text, key) => (key === "label" ? shown(text) : text));
    return Array.isArray(content.ping) ? { ...clean, ping: content.ping.filter((id) => id !== member?.userId) } : clean;
  });
}

import { readdirSync, readFileSync } from "node:fs";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { drawStrategies, worldOf } from "../../bench/balance/casts.js";
import { masked, variety } from "../../bench/balance/variety.js";
import { EVERYONE, type GameEvent } from "../../src/engine/events.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { OWN_LINES, perceive } from "../../src/minds/mind.js";
import { Character } from "../../src/minds/scripted/character.js";
import { Situation } from "../../src/minds/scripted/situation.js";
import { banter } from "../../src/minds/scripted/speech/banter.js";
import { PLAIN_LINES } from "../../src/minds/scripted/speech/cues.js";
import { belongsToFire } from "../../src/minds/scripted/speech/fitting.js";
import { speak } from "../../src/minds/scripted/speech/index.js";
import { reply } from "../../src/minds/scripted/speech/replies.js";
import { Voice } from "../../src/minds/scripted/speech/voice.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, type Lines, namesOf, rulesOf } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";

const island = loadWorld();
const world = castWorld(island);
const rules = rulesOf(world);
const state = { ...begin(rules, createGame(rules, 1, namesOf(world)).state).state, turn: 20 };

const event = (type: string, turn: number, data: object): GameEvent => ({
  id: turn,
  turn,
  type,
  witnesses: EVERYONE,
  causes: [],
  ...data,
});
const spoke = (actor: string, text: string, turn = 1) => event("speech", turn, { actor, text });

/** Mara on turn 20, with these lines for a voice. */
function mara(events: GameEvent[], lines: Lines = {}) {
  const s = new Situation(perceive(rules, state, events, "Mara"));
  const who = new Character(s, { ...world.cast[0], lines }, 1);
  return { s, who, voice: new Voice(s, who) };
}

test("a mind remembers its own last lines, and nobody else's", () => {
  const own = range(OWN_LINES + 5).map((count) => spoke("Mara", `Line ${count}`));
  const whispers = ["Mara", "Bo"].map((actor) => event("whisper", 2, { actor, to: "Ilya", text: `${actor}'s secret` }));
  const { said } = perceive(rules, state, [], "Mara", [...own, ...whispers]);
  expect([said.length, said[0], said.at(-1)]).toEqual([OWN_LINES, "Line 6", "Mara's secret"]);
});

describe("a voice", () => {
  const thanks = { cue: "thanks", slots: { other: "Bo" } } as const;
  const lines = { thanks: ["Ta, {other}.", "Cheers, {other}."] };
  const used = [spoke("Mara", "Cheers, Ilya."), spoke("Mara", "Ta, Vesper.")];

  test("takes the line that it has not used, however long ago it used the other", () => {
    expect(mara([used[0]], lines).voice.word(thanks)).toBe("Ta, Bo.");
    expect(mara([used[1]], lines).voice.word(thanks)).toBe("Cheers, Bo.");
  });

  test("keeps silent rather than repeat itself", () => {
    expect(mara(used, lines).voice.word(thanks)).toBeUndefined();
  });

  test("turns to a plain line when it must speak, and then to its oldest", () => {
    const plain = PLAIN_LINES.thanks.map((line) => line.replace("{other}", "Bo"));
    expect(plain).toContain(mara(used, lines).voice.word(thanks, true));
    const all = [...used, ...plain.map((text) => spoke("Mara", text))];
    expect(mara(all, lines).voice.word(thanks, true)).toBe("Cheers, Bo.");
  });

  test("does not echo a plain line that it has just heard", () => {
    const heard = PLAIN_LINES.thanks.map((line) => spoke("Ilya", line.replace("{other}", "Vesper"), 19));
    expect(mara(heard).voice.word(thanks)).toBeUndefined();
    expect(mara(heard.slice(1)).voice.word(thanks)).toBe("Thank you, Bo.");
  });

  test.each([
    ["What are you doing, Mara?", "answer"],
    ["Nice hat, Mara.", "retort"],
  ])("meets %j with the cue %s", (text, cue) => {
    const { s, who, voice } = mara([spoke("Bo", text, 19)]);
    expect(reply(s, who, voice, "resting")?.cue).toBe(cue);
  });

  test("remarks on an open refusal, but never on a secret one", () => {
    const refusal = event("declined", 19, { actor: "Bo", from: "Mara", kind: "offer" });
    expect(banter(mara([refusal]).s)).toEqual([{ cue: "snubbed", slots: { other: "Bo" } }]);
    expect(banter(mara([{ ...refusal, witnesses: ["Mara", "Bo"] }]).s)).toEqual([]);
  });
});

describe("a line", () => {
  const lines = { thanks: ["Ta, {other}."], join: ["Aye, {other}."], refuseAlly: ["Nay, {other}."] };
  const answer = (type: string, cue: string, other: string) => ({
    intent: { type, target: other },
    why: "",
    remark: { cue, slots: { other } },
  });

  test("words two deals, the yes first", () => {
    const { s, who } = mara([], lines);
    const moves = [answer("decline", "refuseAlly", "Bo"), answer("accept", "join", "Ilya")];
    expect(speak(s, who, moves).say).toBe("Aye, Ilya. Nay, Bo.");
  });

  test("counts as used when it was the second half of another", () => {
    const { voice } = mara([spoke("Mara", "Aye, Ilya. Ta, Bo.")], lines);
    expect(voice.word({ cue: "thanks", slots: { other: "Bo" } })).toBeUndefined();
  });

  test("does not raise again what was raised at last night's fire", () => {
    const grievance = { cue: "wordBroken", slots: { other: "Bo" } } as const;
    const raised = event("addressed", 20, { actor: "Mara", to: "Bo", topic: "promise", answering: false });
    const onTurn21 = (events: GameEvent[]) => new Situation(perceive(rules, { ...state, turn: 21 }, events, "Mara"));
    expect([[raised], []].map((events) => belongsToFire(onTurn21(events), grievance))).toEqual([true, false]);
  });
});

describe("variety", () => {
  test("counts lines as one if only their names, numbers, tiles and items differ", () => {
    const events = [
      spoke("Bo", "Mara, 2 pearls and 1 wood for the axe at C4?"),
      event("whisper", 1, { actor: "Mara", to: "Bo", text: "Bo, the knife for 12 vine at A1?" }),
      spoke("Bo", "Both, Mara."),
      spoke("Mara", "Bother, Bo."),
    ];
    expect(variety(events, ["Mara", "Bo"])).toBe(3 / 4);
  });

  test.each([
    { agents: 4, least: 0.9, worlds: range(5).map(() => world) },
    { agents: 10, least: 0.8, worlds: range(2).map((seed) => worldOf(seed, drawStrategies(seed, 10))) },
  ])("is at least $least in games of $agents", ({ agents, least, worlds }) => {
    for (const [seed, cast] of worlds.entries()) {
      const { events } = simulate(cast, seed);
      expect(events.filter(({ type }) => type === "speech").length).toBeGreaterThan(5 * agents);
      expect(variety(events, Object.values(namesOf(cast)))).toBeGreaterThanOrEqual(least);
    }
  });
});

describe("the voice files", () => {
  const plain: Lines = PLAIN_LINES;
  const placeholders = (lines: string[]): string[] => lines.flatMap((line) => line.match(/\{[^}]*\}?|\}/g) ?? []);

  test("are each named by a world", () => {
    const files = readdirSync("worlds", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));
    const texts = files.map((file) => readFileSync(`worlds/${file}`, "utf8")).join("\n");
    const voices = files.filter((file) => file.startsWith("voices/"));
    expect(voices.length).toBeGreaterThanOrEqual(island.cast.length);
    expect(voices.filter((file) => !texts.includes(file))).toEqual([]);
  });

  test.each(island.cast)("give $name only cues and placeholders that exist", ({ lines }) => {
    for (const [cue, own] of Object.entries<string[]>(lines)) {
      expect(plain).toHaveProperty(cue);
      expect(placeholders(plain[cue] ?? []), cue).toEqual(expect.arrayContaining(placeholders(own)));
    }
  });

  test("hold no line twice", () => {
    const all = island.cast.flatMap(({ lines }) => Object.values<string[]>(lines).flat());
    const shapes = all.map((line) => masked(line.replace(/\{\w+\}/g, "Bo"), ["Bo"]));
    expect(all.filter((_, index) => shapes.indexOf(shapes[index]) < index)).toEqual([]);
  });
});

test("each cue is in one group, and every group is in the index", async () => {
  const files = readdirSync("src/minds/scripted/speech/cues").map((file) => file.replace(/\.ts$/, ""));
  const modules = await Promise.all(files.map((file) => import(`../../src/minds/scripted/speech/cues/${file}.ts`)));
  const cues = modules.flatMap((groups) => Object.values<object>(groups).flatMap(Object.keys));
  expect(cues.sort()).toEqual(Object.keys(PLAIN_LINES).sort());
});

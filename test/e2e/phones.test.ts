import { expect, test, vi } from "vitest";
import type { Game } from "../../src/games/game.js";
import { listItems } from "../../src/mechanics/items.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { spectatorChart } from "../../src/story/chart.js";
import { drawChart } from "../../src/story/pictures/index.js";
import type { Asked } from "../support/application.js";
import type { RecordedRequest } from "../support/discord/index.js";
import { stateOf } from "../support/island.js";
import { connectBot } from "../support/live-bot.js";
import { Phone } from "../support/phone.js";

/** Only the secret deal holds a pearl or a copy of the map, and only a pack holds three pearls. */
const SECRETS = {
  thought: /THOUGHTMARK/,
  "the agents' whisper": /AGENTMARK/,
  "Wren's whisper to Tam": /FORTAMMARK/,
  "Wren's whisper to Bo": /FORBOMARK/,
  "Wren's secret gift to Bo": /secretly (sends|give) Bo|copy of the map, (in secret|to arrive)/i,
  "the secret deal": /secretly (offers|counters)|\d pearls? for|for \d pearls?/,
  pack: /stamina \d|3 pearls/i,
  position: /(Wren|Tam|Mara|Bo)\W{1,4}(walks to |is at |at )?[A-G][1-7]\b|AP · at [A-G][1-7]/,
};
type Secret = keyof typeof SECRETS;

/** All that a request carried: its text, controls, alt text and files. */
const contentOf = ({ body, files }: RecordedRequest) =>
  [JSON.stringify(body ?? ""), ...files.flatMap(({ filename, data }) => (filename.endsWith(".png") ? [] : `${data}`))]
    .join("\n")
    .replace(/(?<!\\)\\n/g, "\n")
    .replaceAll("\\", "");

const secretsIn = (requests: RecordedRequest[]) =>
  (Object.keys(SECRETS) as Secret[]).filter((name) => requests.some((one) => SECRETS[name].test(contentOf(one))));

const mapsIn = (requests: RecordedRequest[]) =>
  requests.flatMap(({ files }) => files.flatMap(({ filename, data }) => (/^map.*png$/.test(filename) ? data : [])));

/** The public map of the same game with everybody elsewhere and nothing in their packs. */
async function mapWithOtherSecrets(game: Game) {
  const state = structuredClone(game.state);
  for (const walker of Object.values(stateOf(state, Land).walkers)) walker.at = "A1";
  stateOf(state, Packs).packs = {};
  const chart = spectatorChart({ ...game, state });
  return chart && drawChart(chart);
}

function agents({ me, turn, replying }: Asked) {
  const whisper = me === "Mara" && turn < 4 ? ["whisper Bo AGENTMARK"] : [];
  return { thought: "THOUGHTMARK", actions: replying ? [] : ["go grove", "gather food", ...whisper] };
}

test("two people play a whole game by tapping, and no secret gets out before the finale", async () => {
  const { discord, guild, channel, member, start, tick, games, store } = await connectBot({ answer: agents });
  await start();
  await tick();
  const game = () => games.desk.latest(channel.id);
  const [wren, tam] = [new Phone(member, channel), new Phone(guild.addMember("tam_1990"), channel)];
  const isTo = (phone: Phone, { path }: RecordedRequest) =>
    phone.replies.some(({ interaction }) => path.includes(interaction.token));
  const sentTo = (phone: Phone, requests = discord.requests) => requests.filter((one) => isTo(phone, one));
  const inPublic = (requests: RecordedRequest[]) => requests.filter((one) => !isTo(wren, one) && !isTo(tam, one));

  expect(await wren.join()).toMatch(/Wren · turn 1.*model provider.*shown after the game/s);
  expect(await tam.open()).toContain("not in this game");
  await tam.tap("Join");
  expect(await tam.type("Tam")).toContain("Tam · turn 1");
  const sealedAt = discord.requests.length;
  const firstPanel = wren.screen.snapshot();

  const dealWith = async (phone: Phone, other: string) => {
    await phone.tap("Deal");
    await phone.pick(other);
  };
  const whisper = async (to: string, text: string) => {
    await wren.tap("Whisper");
    await wren.pick(to);
    return wren.type(text);
  };
  /** What each does on a turn besides work, by turn and name. `panel` is what My turn showed. */
  const dealings: Record<string, (panel: string) => Promise<unknown>> = {
    async "1 Wren"() {
      await dealWith(wren, "Tam");
      await wren.tap("Invite to ally");
      await dealWith(wren, "Tam");
      await wren.pick("1 pearl", /give/);
      await wren.pick("1 food", /get/);
      await wren.tap("Make it secret");
      expect(await wren.tap("Send offer")).toContain("Tam sees it when turn 1 is played, and can answer on turn 2");
      expect(await whisper("Tam", "FORTAMMARK")).toContain("Tam sees it when turn 1 is played");
      await whisper("Bo", "FORBOMARK");
    },
    async "2 Tam"(panel) {
      expect(panel).toMatch(/FORTAMMARK.*#1 Wren invites you.*#2 Wren secretly offers 1 pearl for 1 food/s);
      await tam.tap("Accept #1");
      await tam.tap("Counter #2");
      await tam.pick("2 pearls", /get/);
      await tam.tap("Send counter");
      await tam.tap("Say");
      await tam.type("Two seats, two of us.");
    },
    async "3 Wren"(panel) {
      expect(panel).toMatch(/Allied with Tam.*Tam secretly offers 1 food for 2 pearls/s);
      await wren.tap("Accept");
      await dealWith(wren, "Bo");
      await wren.pick("A copy of the map", /give/);
      await wren.tap("Make it secret");
      await wren.tap("Send gift");
      expect(await wren.pick("Rest", /work/, firstPanel)).toMatch(/turn 3.*Turn 1 has closed/s);
    },
    async "3 Tam"() {
      await dealWith(tam, "Wren");
      await tam.pick("1 water", /get/);
      await tam.tap("Send offer");
    },
    async "4 Wren"() {
      await wren.tap("Decline");
      await wren.tap("More");
      for (const step of ["Accuse", "Tam", "Theft"]) await wren.pick(step);
    },
  };

  const tapsByTurn: number[] = [];
  const spoken: string[] = [];
  let beforeFinale = 0;
  let publicMaps = 0;
  const commits = vi.spyOn(store.games, "commit");
  for (let now = await game(); !now.state.result; now = await game()) {
    expect(now.state.turn).toBeLessThan(40);
    for (const [name, phone] of Object.entries({ Wren: wren, Tam: tam })) {
      const before = phone.taps;
      const panel = await phone.open();
      const actor = name === "Wren" ? "player-1" : "player-2";
      const ownPack =
        now.state.status[actor] === "active" ? [listItems(stateOf(now.state, Packs).packs[actor] ?? {})] : [];
      expect(panel.match(/(?<=🎒 ).*?(?=( \(full\))?$)/gmu) ?? []).toEqual(ownPack);
      if (phone.buttons.includes("Speak")) {
        const occasion = panel.includes("last words") ? "last words" : "the fire";
        if (spoken.includes(`${name} at ${occasion}`)) await phone.tap("Pass");
        else {
          spoken.push(`${name} at ${occasion}`);
          await phone.tap("Speak");
          await phone.type(`${name} at ${occasion}`);
        }
      } else if (now.state.phase === "plan") {
        const dealing = dealings[`${now.state.turn} ${name}`];
        await dealing?.(panel);
        const best = phone.choices(/work/)[0]?.label ?? "";
        const reply = await (panel.includes(`Repeat: ${best}`) ? phone.tap("Repeat") : phone.pick(best, /work/));
        expect(reply).toContain("You are ready");
        if (!dealing) tapsByTurn.push(phone.taps - before);
      }
    }
    beforeFinale = discord.requests.length;
    // One second is the pace: no turn needs its deadline.
    commits.mockClear();
    await tick(1);
    // A tick can play several steps, and a map may show the game after any of them.
    const states = commits.mock.calls.flatMap(([, { played = [] }]) => played.map(({ state }) => state));
    const maps = states.some(({ result }) => result) ? [] : mapsIn(discord.requests.slice(beforeFinale));
    for (const map of maps) {
      const harmless = await Promise.all(states.map((state) => mapWithOtherSecrets({ ...now, state })));
      expect(
        harmless.some((one) => one?.png.equals(map)),
        `the map after turn ${now.state.turn}`,
      ).toBe(true);
      publicMaps++;
    }
  }

  const { state, record } = await game();
  expect(state.result).toMatchObject({ outcome: "escaped", winners: expect.arrayContaining(["player-1", "player-2"]) });
  expect(tapsByTurn.length).toBeGreaterThan(20);
  expect(Math.max(...tapsByTurn)).toBeLessThanOrEqual(3);
  expect([...wren.replies, ...tam.replies].every(({ ephemeral }) => ephemeral)).toBe(true);

  const events = await store.games.events(record.id, 0);
  const happened = events.map(({ type }) => type);
  expect(happened).toEqual(expect.arrayContaining(["offered", "countered", "accepted", "declined", "allied"]));
  expect(events.filter(({ type }) => type === "traded")).toContainEqual(
    expect.objectContaining({ give: { food: 1 }, want: { pearl: 2 }, secret: true }),
  );
  for (const marker of ["THOUGHTMARK", "AGENTMARK", "FORBOMARK"]) expect(JSON.stringify(events)).toContain(marker);
  expect(spoken).toEqual(expect.arrayContaining(["Wren at the fire", "Tam at the fire"]));
  expect(spoken.join()).toContain("last words");
  const posted = channel.messages.map(({ text }) => text).join("\n");
  for (const line of [...spoken, "Two seats, two of us."]) expect(posted).toContain(line);

  // Every request counts, so a leak that was edited away would still be found.
  const sealed = discord.requests.slice(sealedAt, beforeFinale);
  expect(secretsIn(inPublic(sealed))).toEqual([]);
  expect(publicMaps).toBeGreaterThan(0);
  expect(secretsIn(sentTo(tam, sealed))).toEqual(["Wren's whisper to Tam", "the secret deal", "pack", "position"]);

  // The same detectors do fire where the secrets belong.
  const { thought: _, "the agents' whisper": __, ...wrens } = SECRETS;
  expect(secretsIn(sentTo(wren, sealed))).toEqual(Object.keys(wrens));
}, 300_000);

test("in a game that is not sealed, the detector finds secrets in public", async () => {
  const { discord, channel, games, start, tick } = await connectBot({ answer: agents });
  await start();
  for (const seconds of [0, 1, 1]) await tick(seconds);
  expect(secretsIn(discord.requests)).toEqual(expect.arrayContaining(["thought", "the agents' whisper", "position"]));
  const game = await games.desk.latest(channel.id);
  const chart = spectatorChart(game);
  expect(await mapWithOtherSecrets(game)).not.toEqual(chart && (await drawChart(chart)));
});

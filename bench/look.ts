import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { launchBrowser } from "../test/support/browser.js";
import { count } from "./count.js";
import { roomOnPoster, shootPages, shootPoster, WIDTHS } from "./look/camera.js";
import type { View } from "./look/message.js";
import { column, page } from "./look/page.js";
import { type PlayOptions, play } from "./look/play.js";
import { postsPerTurn, transcript } from "./look/transcript.js";
import type { Seen } from "./look/witness.js";

interface Options extends PlayOptions {
  from: number;
  to?: number;
  out: string;
  openMenus?: boolean;
  poster?: boolean;
}

/** Pages of an earlier, longer run would pass for this one's. */
const OWN_FILES = /^(channel|pins|thread-\d+)(\.html|-(desktop|phone)-\d+\.png)$/;

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, 0 or more.");
  return Number(text);
}

const command = new Command("bench:look")
  .description("Plays a scripted game through the real bot, and draws what it posted much as Discord would.")
  .option("--seed <n>", "the game to play", whole, 7)
  .option("--agents <n>", "how many of the cast play", count, 4)
  .option("--turns <n>", "leave the game running after this turn (by default it is played out)", count)
  .option("--pace <seconds>", "above 1, countdowns look as they will, but the bot's pauses take real time", count, 1)
  .option("--player", "a member joins, and their private panel is drawn each turn")
  .option("--open-menus", "draw menus open")
  .option("--from <turn>", "the first turn to draw; 0 is the opening", whole, 0)
  .option("--to <turn>", "the last turn to draw", whole)
  .option("--poster", "draw one picture instead: the channel from --from, beside the pinned board as it was then")
  .option("--out <folder>", "where to write", ".local/look")
  .parse();
const options = command.opts<Options>();
const { from, to, out } = options;

const witness = await play(options).catch((error: Error) => command.error(error.message));
const { channel } = witness;
const places = [
  { stem: "channel", title: `# ${channel.name}`, posts: witness.in(channel, from, to) },
  ...channel.threads.map((thread, i) => ({
    stem: `thread-${i + 1}`,
    title: `# ${channel.name} › ${thread.name}`,
    posts: witness.in(thread, from, to),
  })),
];
if (places.every(({ posts }) => posts.length === 0))
  command.error(`Nothing was posted between --from and --to. Turns 1 to ${witness.turn} were played.`);

const caption = `A rendering of what the bot posted to a stand-in, not Discord itself. Played by ${options.agents} scripted minds${options.player ? " and a scripted member" : ""}, no language model. Seed ${options.seed}.`;
const view: View = {
  now: witness.now(),
  nameOf: (id) => witness.nameOf(id),
  threads: channel.threads,
  openMenus: options.openMenus,
};

function pinsAfter(turn: number): string {
  const { at = view.now, messages = [] } = witness.pins.get(turn) ?? {};
  const posts = messages.map((message) => ({ turn, message }));
  return column("Pinned messages", posts, { ...view, now: at }, { notices: false });
}

function poster(posts: Seen[]): string {
  const turn = posts.at(-1)?.turn ?? from;
  const now = witness.pins.get(turn)?.at ?? view.now;
  return page(caption, column(`# ${channel.name}`, posts, { ...view, now }), pinsAfter(turn));
}

mkdirSync(out, { recursive: true });
const browser = await launchBrowser();
try {
  if (options.poster) {
    const posts = witness.in(channel, from, to);
    const html = poster(posts.slice(0, await roomOnPoster(browser, poster(posts))));
    writeFileSync(join(out, "poster.html"), html);
    await shootPoster(browser, html, join(out, "poster.png"));
  } else {
    for (const name of readdirSync(out)) if (OWN_FILES.test(name)) rmSync(join(out, name));
    const columns = places.map(({ stem, title, posts }) => [stem, column(title, posts, view)] as const);
    for (const [stem, drawn] of [...columns, ["pins", pinsAfter(Math.min(to ?? Infinity, witness.turn))] as const]) {
      const html = page(caption, drawn);
      writeFileSync(join(out, `${stem}.html`), html);
      for (const [device, width] of Object.entries(WIDTHS)) {
        console.log(`${stem}-${device}: ${await shootPages(browser, html, width, join(out, `${stem}-${device}`))} PNG`);
      }
    }
    const texts = places.map(({ title, posts }) => transcript(title, posts));
    writeFileSync(join(out, "transcript.txt"), `${[caption, postsPerTurn(witness), ...texts].join("\n\n")}\n`);
    mkdirSync(join(out, "files"), { recursive: true });
    for (const { filename, data } of witness.in(channel).flatMap(({ message }) => message.attachments)) {
      writeFileSync(join(out, "files", basename(filename)), data);
    }
  }
} finally {
  await browser.close();
}
console.log(`${postsPerTurn(witness)}\nWritten to ${out}.`);
if (witness.violations.length > 0) command.error(`The bot broke Discord's rules:\n${witness.violations.join("\n")}`);

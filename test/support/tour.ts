import { runCommand, suggestValues } from "../../commands/command.js";
import { COMMANDS, commandNamed } from "../../commands/index.js";
import { UserError } from "../../src/common/errors.js";
import { SCRIPTED } from "../../src/models/providers.js";
import type { Call } from "../../src/story/controls.js";
import type { Card, Post } from "../../src/story/post.js";
import type { WorldFile } from "../../src/worlds/world.js";
import { type ApplicationOptions, openApplication } from "./application.js";

const PLACE = { platform: "discord", serverId: "server", channelId: "channel" } as const;

/** Everything in a post that a person can read. */
export function readable(post: Post): string {
  if (post.kind === "speech") return [`${post.speaker}: ${post.text}`, ...post.deeds].join("\n  ");
  const { title, lines, sections = [], footer, controls = [], chart } = post;
  const offered = controls.map((row) =>
    Array.isArray(row)
      ? row.map(({ label }) => `[${label}]`).join(" ")
      : [row.placeholder, ...row.choices.map(({ label, description = "" }) => `  ▸ ${label} | ${description}`)].join(
          "\n",
        ),
  );
  const key = chart?.legend.map(({ label }) => label).join(", ");
  return [title, ...lines, key, ...sections.flatMap((one) => [one.title, ...one.lines]), footer, ...offered]
    .filter(Boolean)
    .join("\n");
}

/** A scripted game in any world. The user called "host" is the host. */
export async function visit(world: WorldFile, start: { agents?: number } = {}, options: ApplicationOptions = {}) {
  const posts: Post[] = [];
  const send = async (_: string, post: Post) => void posts.push(post);
  const application = await openApplication({ send }, { modelsOnOffer: [SCRIPTED], ...options });
  const { games } = application;
  const { id } = (await games.hosting.start(PLACE, "host", { world, seed: 1, ...start })).record;
  const contextOf = (user: string) => ({
    games,
    place: PLACE,
    user: { id: user, name: user, isHost: user === "host", isOwner: user === "host" },
  });
  function command(name: string) {
    const found = commandNamed(name);
    if (!found) throw new Error(`There is no /${name}.`);
    return found;
  }
  const reply = (user: string, name: string, values: Record<string, unknown> = {}) =>
    runCommand(command(name), contextOf(user), values);
  return {
    ...{ ...application, id, posts, reply },
    run: async (...asked: Parameters<typeof reply>) => JSON.stringify(await reply(...asked)),
    read: async (...asked: Parameters<typeof reply>) => readable(await reply(...asked)),
    suggest: (user: string, name: string, option: string, typed = "") =>
      suggestValues(command(name), contextOf(user), option, typed),
    game: () => games.desk.latest(PLACE.channelId),
    async step(turns = 1) {
      for (let turn = 0; turn < turns; turn++) {
        await games.hosting.step(PLACE.channelId);
        await games.courier.deliver(id);
      }
    },
  };
}
export type Visit = Awaited<ReturnType<typeof visit>>;

/** These would end the tour, or are settings and not part of a world. */
const NOT_TOURED =
  /^(island (start|rematch|stop|kick|mute|pause|step|language)|leave|server|schedule|cast|privacy erase)\b/;
/** Of a menu's choices, as the rest are alike. Under More, each is another kind of thing. */
const PICKS = { usual: 1, more: 25 };
const DEPTH = 3;

const callsIn = ({ controls = [] }: Card, picks: number): Call[] =>
  controls.flatMap((row): Call[] =>
    Array.isArray(row)
      ? row.map(({ call }) => call)
      : row.choices.slice(0, picks).map(({ value }) => [row.call[0], { ...row.call[1], [row.option]: value }]),
  );

/** Runs every command, and taps through the player's menus. Any error but a refusal is thrown. Gives what was read. */
export async function tour({ reply, suggest, game }: Visit, player: string): Promise<[asked: string, read: string][]> {
  const read: [string, string][] = [];
  async function attempt(user: string, [name, values]: Call) {
    const asked = `/${name} ${JSON.stringify(values)}`;
    try {
      const card = await reply(user, name, values);
      read.push([asked, readable(card)]);
      return card;
    } catch (error) {
      if (!(error instanceof UserError)) throw new Error(`${asked} failed.`, { cause: error });
      read.push([asked, error.message]);
    }
  }

  const someone = (await game()).world.cast[0]?.name ?? "";
  for (const { name, audience, options } of COMMANDS.filter((one) => !NOT_TOURED.test(one.name))) {
    const user = audience === "player" ? player : audience === "anyone" ? "Vic" : "host";
    const required: Call[1] = {};
    const variants: Call[1][] = [];
    for (const [option, { type, min = 1, required: isRequired }] of Object.entries(options)) {
      const offered = await suggest(user, name, option);
      read.push([`/${name} ${option}: suggestions`, offered.join("\n")]);
      const first = offered[0] ?? (option === "who" ? someone : "Hello");
      if (isRequired) required[option] = type === "integer" ? min : type === "boolean" ? true : first;
      else if (name === "help" || name === "tables") variants.push(...offered.map((value) => ({ [option]: value })));
      else if (offered.length > 0) variants.push({ [option]: first });
    }
    for (const values of [{}, ...variants]) await attempt(user, [name, { ...required, ...values }]);
  }
  await attempt("Vic", ["interview", { who: someone, question: "What is your plan?" }]);
  await attempt(player, ["act", { text: "clear" }]);
  for (const type of (await game()).rules.actions.keys())
    read.push([`/act ${type}: suggestions`, (await suggest(player, "act", "text", type)).join("\n")]);

  const tapped = new Set<string>();
  async function tap(call: Call, depth: number) {
    const [name, values] = call;
    if (tapped.has(JSON.stringify(call)) || values.sure || commandNamed(name)?.form) return;
    tapped.add(JSON.stringify(call));
    const card = await attempt(player, call);
    const picks = name === "my more" && !values.key ? PICKS.more : PICKS.usual;
    const isPanel = card?.chart !== undefined && depth > 0;
    if (card && depth < DEPTH && !isPanel) for (const next of callsIn(card, picks)) await tap(next, depth + 1);
  }
  await tap(["me", {}], 0);
  return read;
}

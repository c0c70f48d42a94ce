import { runCommand } from "../../commands/command.js";
import { commandNamed } from "../../commands/index.js";
import type { Post } from "../../src/story/post.js";
import { type ApplicationOptions, openApplication } from "../support/application.js";

/** A channel with no game yet. Its clock starts at midnight UTC on Tuesday 1 January 2030. */
export async function openChannel(options: ApplicationOptions = {}) {
  const posts: Post[] = [];
  const send = async (_: string, post: Post) => void posts.push(post);
  const application = await openApplication({ send }, options);
  const { games, store, tick } = application;
  const place = { platform: "discord", serverId: "1", channelId: "channel" } as const;

  async function as(user: string, name: string, values: object = {}, where: object = {}): Promise<string> {
    const command = commandNamed(name);
    if (!command) throw new Error(`There is no /${name}.`);
    const member = { id: user, name: user, isHost: user === "host", isOwner: user === "host" };
    return JSON.stringify(
      await runCommand(command, { games, place: { ...place, ...where }, user: member }, { ...values }),
    );
  }
  const record = async () => {
    const found = await store.games.inChannel(place.channelId);
    if (!found) throw new Error("There is no game.");
    return found;
  };

  return {
    ...application,
    ...{ posts, as, record },
    run: (name: string, values: object = {}) => as("host", name, values),
    game: () => games.desk.latest(place.channelId),
    schedule: () => store.schedules.of(place.channelId),
    standing: async () => (await record()).pauseKind ?? (await record()).status,
    /** Moves the clock to a time in 2030, such as "01-01 18:00" in UTC, and follows the schedules. */
    async at(time: string) {
      await tick((Date.parse(`2030-${time.replace(" ", "T")}Z`) - games.desk.now().getTime()) / 1000);
      await games.schedules.sweep();
      await tick();
    },
  };
}

import type { Intervention } from "../../src/engine/intervene.js";
import type { WorldFile } from "../../src/worlds/world.js";
import { type ApplicationOptions, islandWorld, openApplication } from "./application.js";

export const HOST_ID = "111111111111111111";
export const PLACE = { platform: "discord", serverId: "222222222222222222", channelId: "333333333333333333" } as const;

/** A game to make replays of. Unless `options` offers models, scripted minds play it. */
export async function stageGame(agents: number, options: ApplicationOptions = {}, world: WorldFile = islandWorld()) {
  const application = await openApplication({ send: async () => {} }, { modelsOnOffer: ["scripted"], ...options });
  const { games, tick } = application;
  await games.hosting.start(PLACE, HOST_ID, { world, agents, seed: 7 });
  const game = () => games.desk.latest(PLACE.channelId);
  return {
    ...application,
    id: (await game()).record.id,
    game,
    intervene: (intervention: Intervention) =>
      games.desk.editLive(PLACE.channelId, (live) => games.desk.intervene(live, intervention)),
    /** Plays until that turn is over, or the game is. */
    async playThrough(turn: number) {
      for (let now = await game(); now.state.turn <= turn && now.record.status === "running"; now = await game())
        await tick(100);
    },
  };
}

/** The data in a replay page. */
export function dataOf(html: string) {
  const part = (id: string) => JSON.parse(html.split(`id="${id}">`)[1].split("</script>")[0]);
  return { ...part("game"), turns: part("turns") };
}

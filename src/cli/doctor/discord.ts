import { type Finding, mistake, note, ok, warning } from "./finding.js";
import type { Examined } from "./settings.js";

export async function checkDiscord({ settings, doubtful }: Examined): Promise<Finding[]> {
  const { discordToken, discordApiUrl } = settings;
  if (!discordToken && !doubtful.has("DISCORD_TOKEN"))
    return [note("No DISCORD_TOKEN, so games are played in the terminal. The README has the steps for a bot.")];
  const unmended = ["DISCORD_TOKEN", "DISCORD_API_URL"].find((name) => doubtful.has(name));
  if (unmended || !discordToken) return [note(`Not checked until ${unmended} is mended.`)];

  // discord.js is slow to load.
  const { identify } = await import("../../discord/identity.js");
  const { name, invite, inAServer, obstacles } = await identify(discordToken, discordApiUrl);
  return [
    ok(`The token belongs to ${name}${inAServer ? ", which is in a server" : ""}.`),
    inAServer === false ? warning(`It is in no server yet. Invite it: ${invite}`) : note(`Invite link: ${invite}`),
    ...obstacles.map(mistake),
  ];
}

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, choose Bot → Reset Token, and put the new token in .env.";

export class DiscordUnavailable extends Error {}

export function unreachable(cause: string): DiscordUnavailable {
  return new DiscordUnavailable(
    `Could not connect to Discord (${cause}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}

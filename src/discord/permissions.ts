import { ChannelType, type Interaction, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from "discord.js";
import { allOf } from "../common/text.js";

const NEEDED = new Map<bigint, string>([
  [PermissionFlagsBits.ViewChannel, "View Channel"],
  [PermissionFlagsBits.SendMessages, "Send Messages"],
  [PermissionFlagsBits.EmbedLinks, "Embed Links"],
  [PermissionFlagsBits.ManageWebhooks, "Manage Webhooks"],
]);

export const HOST_PERMISSION = PermissionFlagsBits.ManageGuild;
const WHERE = "under Edit Channel → Permissions";

export const ACCESS_LOST = `The bot can no longer post here. It needs ${allOf([...NEEDED.values()])}, ${WHERE}.`;

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(new PermissionsBitField([...NEEDED.keys()]).bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export function channelProblem({ channel, appPermissions }: Interaction): string | undefined {
  if (channel && channel.type !== ChannelType.GuildText && channel.type !== ChannelType.GuildAnnouncement) {
    return "A game needs an ordinary text channel, not a thread, forum or voice chat. Try again in one.";
  }
  const missing = [...NEEDED].flatMap(([bit, name]) => (appPermissions.has(bit) ? [] : name));
  return missing.length > 0
    ? `The bot lacks ${allOf(missing)} in this channel. Allow that ${WHERE}, and try again.`
    : undefined;
}

import type { Interaction } from "discord.js";
import type { Context } from "../../commands/command.js";
import { UserError } from "../common/errors.js";
import type { Games } from "../games/index.js";
import { channelCaveat, channelProblem, OWNER_PERMISSION } from "./permissions.js";

function rolesOf({ member }: Interaction): string[] {
  if (!member) return [];
  return Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()];
}

/** It reads the database, so the interaction must have been acknowledged. */
export async function contextOf(interaction: Interaction, games: Games): Promise<Context> {
  const { guildId, channel, user, memberPermissions } = interaction;
  // In a game's threads, commands are about that game.
  const channelId = channel?.isThread() ? channel.parentId : interaction.channelId;
  if (!guildId || !channelId) throw new UserError("Castaways is played in a server's channel. Use the command there.");
  const isOwner = memberPermissions?.has(OWNER_PERMISSION) ?? false;
  const hostRole = isOwner ? null : (await games.desk.store.servers.of(guildId)).hostRoleId;
  return {
    games,
    place: { platform: "discord", serverId: guildId, channelId },
    user: {
      id: user.id,
      name: interaction.inCachedGuild() ? interaction.member.displayName : user.displayName,
      isHost: isOwner || (hostRole !== null && rolesOf(interaction).includes(hostRole)),
      isOwner,
    },
    channelProblem: channelProblem(interaction),
    channelCaveat: channelCaveat(interaction),
  };
}

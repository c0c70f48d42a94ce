import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
} from "discord.js";
import { type Command, type Context, runCommand, suggestValues } from "../../commands/command.js";
import { COMMANDS } from "../../commands/index.js";
import { UserError } from "../common/errors.js";
import type { Games } from "../games/index.js";
import { type Card, card } from "../story/post.js";
import { NO_PINGS } from "./escape.js";
import { channelProblem, HOST_PERMISSION } from "./permissions.js";
import { renderCard } from "./render.js";

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

type Asked = ChatInputCommandInteraction | AutocompleteInteraction;

function commandOf(interaction: Asked): Command | undefined {
  const name = [interaction.commandName, interaction.options.getSubcommand(false)].filter(Boolean).join(" ");
  return COMMANDS.find((command) => command.name === name);
}

function contextOf(interaction: Asked, games: Games): Context | undefined {
  const { guildId, channelId, user, memberPermissions } = interaction;
  if (!guildId) return undefined;
  return {
    games,
    place: { platform: "discord", serverId: guildId, channelId },
    user: {
      id: user.id,
      name: interaction.inCachedGuild() ? interaction.member.displayName : user.displayName,
      isHost: memberPermissions?.has(HOST_PERMISSION) ?? false,
    },
    channelProblem: channelProblem(interaction),
  };
}

async function replyTo(interaction: ChatInputCommandInteraction, games: Games): Promise<Card> {
  try {
    const [command, context] = [commandOf(interaction), contextOf(interaction, games)];
    if (!context) throw new UserError("Castaways is played in a server's channel. Use the command there.");
    if (!command) throw new UserError("That command no longer exists. Reload Discord, and see /help.");
    const given = Object.keys(command.options).map((name) => [name, interaction.options.get(name)?.value]);
    return await runCommand(command, context, Object.fromEntries(given));
  } catch (error) {
    if (error instanceof UserError) return card("error", { lines: [error.message] });
    games.desk.log.error({ err: error }, `/${interaction.commandName} failed.`);
    return card("error", {
      lines: ["That failed inside the bot. Try again; if it goes on, the operator's log has the cause."],
    });
  }
}

async function complete(interaction: AutocompleteInteraction, games: Games): Promise<void> {
  const [command, context] = [commandOf(interaction), contextOf(interaction, games)];
  const { name, value } = interaction.options.getFocused(true);
  const values = command && context ? await suggestValues(command, context, name, value) : [];
  const usable = values.filter((choice) => choice.length <= MAX_CHOICE_LENGTH).slice(0, MAX_CHOICES);
  await interaction.respond(usable.map((choice) => ({ name: choice, value: choice })));
}

/** Never throws: an interaction that can no longer be answered concerns no one else. */
export async function handleInteraction(interaction: Interaction, games: Games): Promise<void> {
  try {
    if (interaction.isAutocomplete()) await complete(interaction, games);
    else if (interaction.isChatInputCommand()) {
      // Acknowledged first, since Discord allows three seconds. If that fails, the command is not run.
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      await interaction.editReply({
        embeds: [renderCard(await replyTo(interaction, games))],
        allowedMentions: NO_PINGS,
      });
    }
  } catch (error) {
    games.desk.log.warn({ err: error }, "An interaction could not be answered.");
  }
}

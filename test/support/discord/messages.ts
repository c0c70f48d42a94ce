import { MessageFlags } from "discord.js";
import { invalid, provoked } from "./errors.js";
import { botCan } from "./permissions.js";
import { type Attachment, type ChannelRecord, Message, type Upload, type User } from "./records.js";
import { flatten } from "./rules/components.js";
import { checkMessage, type MessageBody } from "./rules/message.js";
import type { State } from "./state.js";

const { Ephemeral, IsComponentsV2, SuppressEmbeds, SuppressNotifications } = MessageFlags;
const MASS_MENTION = /@everyone|@here|<@&\d+>/;

export const blankMessage = (state: State, channel: ChannelRecord, author: User) =>
  new Message(state.newId(), channel.id, author.id, author.username, state.now());

/** Fills a blank message and stores it. */
export function post(state: State, message: Message, body: MessageBody, files: Upload[]) {
  const flags = body.flags ?? 0;
  if (flags & Ephemeral && !message.interactionId) throw invalid("only answers to interactions can be ephemeral");
  write(state, message, body, files, flags & (Ephemeral | IsComponentsV2 | SuppressEmbeds | SuppressNotifications));
  state.messages.set(message.id, message);
  return message;
}

export function edit(state: State, message: Message, body: MessageBody, files: Upload[]) {
  const asked = body.flags ?? message.flags;
  const kept = message.flags & (Ephemeral | IsComponentsV2 | SuppressNotifications);
  write(state, message, body, files, kept | (asked & (IsComponentsV2 | SuppressEmbeds)));
  if (asked & Ephemeral && !message.ephemeral) {
    state.violations.push(`A private answer was shown publicly, as visibility is fixed at the start: ${message.text}`);
  }
  message.editedAt = state.now();
  message.edits += 1;
  return message;
}

function write(state: State, message: Message, body: MessageBody, files: Upload[], flags: number) {
  const draft = {
    content: body.content === undefined ? message.content : (body.content ?? "").trim(),
    embeds: body.embeds === undefined ? message.embeds : (body.embeds ?? []),
    components: body.components === undefined ? message.components : (body.components ?? []),
    attachments: attachmentsAfter(state, message, body, files),
    allowed_mentions: body.allowed_mentions ?? undefined,
    poll: body.poll ?? message.poll,
    flags,
  };
  checkMessage(draft);
  Object.assign(message, draft);

  // Mentions inside embeds never ping.
  const pinging = [draft.content, ...flatten(draft.components).map((part) => (part.type === 10 ? part.content : ""))];
  const mention = MASS_MENTION.exec(pinging.join("\n"));
  if (mention && !draft.allowed_mentions) {
    state.violations.push(`${mention[0]} was sent with no allowed_mentions: ${message.text}`);
  }
}

function attachmentsAfter(state: State, message: Message, body: MessageBody, files: Upload[]): Attachment[] {
  const listed = (id: string) => body.attachments?.find((entry) => entry.id === id);
  const kept = message.attachments.filter((file) => body.attachments === undefined || listed(file.id));
  const added = files.map(({ slot, filename, data }) => ({
    id: state.newId(),
    filename: listed(slot)?.filename ?? filename,
    description: listed(slot)?.description ?? undefined,
    data,
  }));
  return [...kept, ...added];
}

export function requireUnlocked(channel: ChannelRecord) {
  if (channel.locked && !botCan(channel, "ManageThreads")) throw provoked(160005, "the thread is locked");
}

export function requireUnarchived(channel: ChannelRecord) {
  if (channel.archived) throw provoked(50083, "the thread is archived");
}

export function reopen(state: State, channel: ChannelRecord) {
  if (channel.archived) state.updateChannel(channel, { archived: false });
}

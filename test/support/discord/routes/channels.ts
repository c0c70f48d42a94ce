import { ChannelType } from "discord.js";
import { Hono } from "hono";
import { z } from "zod";
import { invalid, Refusal } from "../errors.js";
import { requireUnarchived, requireUnlocked } from "../messages.js";
import { channelPayload } from "../payloads.js";
import { requirePermission } from "../permissions.js";
import { channelName } from "../rules/message.js";
import { parse } from "../rules/parse.js";
import { existing, type State } from "../state.js";
import { type Env, publicMessage, visibleChannel } from "./common.js";

const { GuildText, GuildAnnouncement, AnnouncementThread, PublicThread, PrivateThread } = ChannelType;

const threadBody = z.object({
  name: channelName,
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  type: z.literal([AnnouncementThread, PublicThread, PrivateThread]).nullish(),
});

const channelChanges = z.object({ name: channelName, archived: z.boolean(), locked: z.boolean() }).partial();

export function channelRoutes(state: State) {
  const app = new Hono<Env>();

  app.get("/channels/:channel", (c) => c.json(channelPayload(visibleChannel(state, c), state.bot.id)));

  app.get("/guilds/:guild/threads/active", (c) => {
    const all = state.channelsOf(existing(state.guilds.get(c.req.param("guild")), 10004));
    const active = all.filter(({ parent, archived }) => parent && !archived);
    return c.json({ threads: active.map((thread) => channelPayload(thread, state.bot.id)), members: [] });
  });

  app.patch("/channels/:channel", (c) => {
    const channel = visibleChannel(state, c);
    const changes = parse(channelChanges, c.var.request.body);
    if (!channel.parent) requirePermission(channel, "ManageChannels");
    requireUnlocked(channel);
    if (changes.archived !== false) requireUnarchived(channel);
    if (changes.locked) requirePermission(channel, "ManageThreads");
    state.updateChannel(channel, changes);
    return c.json(channelPayload(channel, state.bot.id));
  });

  app.post("/channels/:channel/typing", (c) => {
    const channel = visibleChannel(state, c);
    requirePermission(channel, channel.parent ? "SendMessagesInThreads" : "SendMessages");
    return c.body(null, 204);
  });

  app.on("POST", ["/channels/:channel/threads", "/channels/:channel/messages/:message/threads"], (c) => {
    const parent = visibleChannel(state, c);
    const announces = parent.type === GuildAnnouncement;
    if (parent.type !== GuildText && !announces) throw new Refusal(50024, "threads start in text channels");
    const body = parse(threadBody, c.var.request.body);
    const starter = c.req.param("message") ? publicMessage(state, parent, c) : undefined;
    const type = starter ? (announces ? AnnouncementThread : PublicThread) : (body.type ?? PrivateThread);
    if (announces !== (type === AnnouncementThread)) throw invalid("this channel has no threads of that type");
    requirePermission(parent, type === PrivateThread ? "CreatePrivateThreads" : "CreatePublicThreads");
    if (starter && state.channels.get(starter.id)?.deleted === false) throw new Refusal(160004, "it has a thread");
    const id = starter?.id ?? state.newId();
    const thread = state.addChannel({ id, guild: parent.guild, parent, type, name: body.name });
    return c.json(channelPayload(thread, state.bot.id), 201);
  });

  return app;
}

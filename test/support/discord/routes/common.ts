import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { requirePermission } from "../permissions.js";
import type { ChannelRecord, RecordedRequest } from "../records.js";
import { existing, type State } from "../state.js";

export type Env = { Bindings: HttpBindings; Variables: { request: RecordedRequest } };
export type Call = Context<Env>;

export function visibleChannel(state: State, c: Call) {
  const channel = existing(state.channels.get(c.req.param("channel") ?? ""), 10003);
  requirePermission(channel, "ViewChannel");
  return channel;
}

export function publicMessage(state: State, channel: ChannelRecord, c: Call) {
  const message = state.messages.get(c.req.param("message") ?? "");
  return existing(message?.channelId === channel.id && !message.ephemeral ? message : undefined, 10008);
}

import { Hono } from "hono";
import { z } from "zod";
import { Refusal } from "../errors.js";
import { blankMessage, edit, post, reopen, requireUnarchived, requireUnlocked } from "../messages.js";
import { messagePayload, webhookPayload } from "../payloads.js";
import { requirePermission } from "../permissions.js";
import { isForum, type Webhook } from "../records.js";
import { messageBody, webhookMessageBody, webhookName } from "../rules/message.js";
import { parse } from "../rules/parse.js";
import { existing, type State } from "../state.js";
import { type Call, type Env, publicMessage, visibleChannel } from "./common.js";

const webhookBody = z.object({
  name: webhookName,
  avatar: z
    .string()
    .regex(/^data:image\/(png|jpe?g|gif|webp);base64,./, "must be image data")
    .nullish(),
});

export function webhookRoutes(state: State) {
  const app = new Hono<Env>();

  function managedChannel(c: Call) {
    const channel = visibleChannel(state, c);
    if (channel.parent) throw new Refusal(50024, "a thread has no webhooks of its own");
    requirePermission(channel, "ManageWebhooks");
    return channel;
  }

  function webhook(c: Call) {
    const hook = existing(state.webhooks.get(c.req.param("hook") ?? ""), 10015);
    const token = c.req.param("token");
    if (token === undefined) requirePermission(hook.channel, "ManageWebhooks");
    else if (token !== hook.token) throw new Refusal(50027, "wrong webhook token");
    return hook;
  }

  function destination(c: Call, hook: Webhook) {
    const id = c.req.query("thread_id");
    if (id === undefined) return hook.channel;
    const thread = state.channels.get(id);
    return existing(thread?.parent === hook.channel ? thread : undefined, 10003);
  }

  function requireRoom(hooks: Webhook[], cap: number, code: 30007 | 30058) {
    const crowdedOut = hooks.some((hook) => hook.applicationId !== state.applicationId);
    if (hooks.length >= cap) throw new Refusal(code, `there are ${cap} webhooks already`, crowdedOut);
  }

  app.get("/channels/:channel/webhooks", (c) =>
    c.json(state.webhooksOf(managedChannel(c)).map((hook) => webhookPayload(hook, state))),
  );

  app.post("/channels/:channel/webhooks", (c) => {
    const channel = managedChannel(c);
    const { name, avatar = null } = parse(webhookBody, c.var.request.body);
    const inGuild = state.channelsOf(channel.guild).flatMap((other) => state.webhooksOf(other));
    requireRoom(state.webhooksOf(channel), 15, 30007);
    requireRoom(inGuild, 1000, 30058);
    return c.json(
      webhookPayload(state.addWebhook({ channel, name, avatar, applicationId: state.applicationId }), state),
    );
  });

  app.on(["GET", "PATCH", "DELETE"], ["/webhooks/:hook", "/webhooks/:hook/:token"], (c) => {
    const hook = webhook(c);
    if (c.req.method === "PATCH") Object.assign(hook, parse(webhookBody.partial(), c.var.request.body));
    if (c.req.method !== "DELETE") return c.json(webhookPayload(hook, state));
    hook.deleted = true;
    return c.body(null, 204);
  });

  app.post("/webhooks/:hook/:token", (c) => {
    const hook = webhook(c);
    const body = parse(webhookMessageBody, c.var.request.body);
    let channel = destination(c, hook);
    if (body.thread_name) {
      if (!isForum(channel)) throw new Refusal(220003, "thread_name is for forums");
      channel = state.addChannel({ guild: channel.guild, parent: channel, name: body.thread_name });
    }
    if (isForum(channel)) throw new Refusal(220001, "a forum post needs thread_id or thread_name");
    requireUnlocked(channel);

    const message = blankMessage(state, channel, { id: hook.id, username: body.username ?? hook.name });
    message.webhookId = hook.id;
    message.avatarUrl = body.avatar_url ?? undefined;
    post(state, message, body, c.var.request.files);
    reopen(state, channel);
    return c.req.query("wait") === "true" ? Response.json(messagePayload(message, state)) : c.body(null, 204);
  });

  app.on(["GET", "PATCH", "DELETE"], "/webhooks/:hook/:token/messages/:message", (c) => {
    const hook = webhook(c);
    const channel = destination(c, hook);
    const message = publicMessage(state, channel, c);
    if (message.webhookId !== hook.id) throw new Refusal(10008, "this webhook did not post it");
    if (c.req.method === "PATCH") {
      requireUnarchived(channel);
      requireUnlocked(channel);
      edit(state, message, parse(messageBody, c.var.request.body), c.var.request.files);
    }
    if (c.req.method !== "DELETE") return Response.json(messagePayload(message, state));
    message.deleted = true;
    return c.body(null, 204);
  });

  return app;
}

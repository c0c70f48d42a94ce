import { MessageFlags } from "discord.js";
import { z } from "zod";
import { invalid, Refusal } from "../errors.js";
import type { Message } from "../records.js";
import { checkLayout, component } from "./components.js";
import { filled, snowflake, text } from "./parse.js";

const picture = z.looseObject({ url: z.url({ protocol: /^(https?|attachment)$/ }) });

const embed = z.looseObject({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  fields: z
    .array(z.looseObject({ name: text(0, 256), value: text(0, 1024) }))
    .max(25)
    .nullish(),
  footer: z.looseObject({ text: text(0, 2048) }).nullish(),
  author: z.looseObject({ name: text(0, 256) }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
});
export type Embed = z.infer<typeof embed>;

export const embedTexts = ({ author, title, description, fields, footer }: Embed) =>
  [author?.name, title, description, ...(fields ?? []).flatMap((f) => [f.name, f.value]), footer?.text].flatMap(
    (part) => part || [],
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (policy) => !(["users", "roles"] as const).some((kind) => policy.parse?.includes(kind) && policy[kind]?.length),
    "a kind cannot be both parsed and listed",
  );
export type AllowedMentions = z.infer<typeof allowedMentions>;

const attachment = z.object({
  id: z.coerce.string(),
  filename: z.string().optional(),
  description: text(0, 1024).nullish(),
});

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(component).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  poll: z.looseObject({}).nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

export const webhookName = filled(80).refine(
  (name) => !/clyde|discord|^\s*(everyone|here)\s*$/i.test(name),
  "is reserved",
);

export const channelName = filled(100);

export const webhookMessageBody = messageBody.extend({
  username: webhookName.nullish(),
  avatar_url: z.url({ protocol: /^https?$/ }).nullish(),
  thread_name: channelName.nullish(),
  message_reference: z.null("webhooks cannot reply").optional(),
});

type Draft = Pick<Message, "content" | "embeds" | "components" | "attachments" | "flags" | "poll">;

/** The rules that span fields. They apply to the message as it would stand, so to edits as well. */
export function checkMessage({ content, embeds, components, attachments, flags, poll }: Draft) {
  const v2 = (flags & MessageFlags.IsComponentsV2) !== 0;
  if (v2 && (content || embeds.length || poll)) throw invalid("components v2 exclude content, embeds and polls");
  if (!content && !embeds.length && !components.length && !attachments.length && !poll) {
    throw new Refusal(50006, "the message is blank");
  }
  if (embeds.some((e) => !embedTexts(e).join("").trim() && !e.image && !e.thumbnail))
    throw invalid("an embed is blank");
  if (embeds.flatMap(embedTexts).join("").length > 6000) throw invalid("more than 6000 characters over all embeds");
  if (attachments.length > 10) throw invalid("more than 10 files");
  checkLayout(components, v2);
  for (const [, name] of JSON.stringify([embeds, components]).matchAll(/url":"attachment:\/\/([^"]*)"/g)) {
    if (!attachments.some((file) => file.filename === name)) throw invalid(`attachment://${name} is not attached`);
  }
}

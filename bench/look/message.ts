import { escape as escapeHtml } from "es-toolkit";
import type { Channel, Message } from "../../test/support/discord/index.js";
import type { Attachment } from "../../test/support/discord/records.js";
import type { Component, Menu } from "../../test/support/discord/rules/components.js";
import type { Embed } from "../../test/support/discord/rules/message.js";
import { clockTime, markdown, type Reader } from "./markdown.js";
import type { Seen } from "./witness.js";

export interface View extends Reader {
  threads: Channel[];
  openMenus?: boolean;
}

const GROUP_MS = 7 * 60_000;
const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

/** Nothing, when there is nothing to put in it. */
const box = (kind: string, html: string | false | null | undefined): string =>
  html ? `<div class="${kind}">${html}</div>` : "";
const text = (kind: string, words: string | null | undefined): string => box(kind, words && escapeHtml(words));
const isPicture = ({ filename }: Attachment): boolean => /\.(png|jpe?g|gif|webp)$/.test(filename);
const addressOf = ({ filename }: Attachment): string => `attachment://${filename}`;

function picture(kind: string, file: Attachment | undefined): string {
  if (!file) return "";
  const source = `data:image/${file.filename.split(".").at(-1)};base64,${file.data.toString("base64")}`;
  return `<img class="${kind}" alt="${escapeHtml(file.description ?? "")}" src="${source}">`;
}

function drawEmbed(embed: Embed, files: Attachment[], view: View): string {
  const marked = (kind: string, words: string | null | undefined): string => box(kind, words && markdown(words, view));
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((part) =>
    files.find((file) => addressOf(file) === part?.url),
  );
  const fields = (embed.fields ?? []).map(({ name, value, inline }) =>
    box(inline ? "field inline" : "field", marked("label", name) + marked("prose", value)),
  );
  const words = [
    text("label", embed.author?.name),
    marked("title", embed.title),
    marked("prose", embed.description),
    box("fields", fields.join("")),
  ];
  const parts = [
    box("top", box("words", words.join("")) + picture("thumbnail", thumbnail)),
    picture("image", image),
    text("footer", embed.footer?.text),
  ];
  const colour = (embed.color ?? 0x1e1f22).toString(16).padStart(6, "0");
  return `<div class="embed${image ? " pictured" : ""}" style="border-color:#${colour}">${parts.join("")}</div>`;
}

function drawFile(file: Attachment): string {
  if (isPicture(file)) return picture("image", file);
  const size = `${(file.data.length / 1024).toFixed(2)} KB`;
  return box("file", `<span>📄</span><div><a>${escapeHtml(file.filename)}</a>${text("hint", size)}</div>`);
}

function drawMenu({ options, placeholder }: Menu, open = false): string {
  const chosen = options.find((option) => option.default);
  const closed = chosen ? text("select chosen", chosen.label) : text("select", placeholder ?? "Make a selection");
  const choices = options.map(({ label, description }) => box("option", text("", label) + text("hint", description)));
  return box("menu", closed + box("options", open && choices.join("")));
}

function drawControls(row: Component, view: View): string {
  if (row.type !== 1) throw new Error(`Components of type ${row.type} cannot be drawn.`);
  const parts = row.components.map((part) => {
    if (part.type === 3) return drawMenu(part, view.openMenus);
    if (part.type !== 2) return box("menu", text("select", part.placeholder ?? "Make a selection"));
    const label = [part.emoji?.name, part.label].filter(Boolean).join(" ");
    return text(`button ${BUTTON_STYLES[part.style]}${part.disabled ? " disabled" : ""}`, label);
  });
  return box("controls", parts.join(""));
}

function continues(message: Message, previous: Message | undefined): boolean {
  if (!previous || message.ephemeral || previous.ephemeral) return false;
  const same = message.authorId === previous.authorId && message.author === previous.author;
  return same && message.createdAt - previous.createdAt < GROUP_MS;
}

/** Under `previous`, a post by the same author has no name or avatar of its own. */
export function drawMessage({ message, avatar, cause }: Seen, view: View, previous?: Message): string {
  const { content, embeds, attachments, components } = message;
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const thread = view.threads.find(({ id }) => id === message.id);
  const heading = [
    avatar ? `<img class="avatar" alt="" src="${avatar}">` : text("avatar blank", [...message.author][0]),
    `<b>${escapeHtml(message.author)}</b><span class="app">APP</span>`,
    `<span class="hint">${clockTime(message.createdAt)}${message.pinned ? " · 📌 pinned" : ""}</span>`,
  ];
  const grouped = continues(message, previous);
  const parts = [
    text("cause", cause),
    box("heading", !grouped && heading.join("")),
    box("prose", markdown(content, view)),
    ...embeds.map((embed) => drawEmbed(embed, attachments, view)),
    ...attachments.filter((file) => !embedded.includes(addressOf(file))).map(drawFile),
    ...components.map((row) => drawControls(row, view)),
    box("hint", message.edits > 0 && !message.ephemeral && "(edited)"),
    box("thread", thread && `<b>${escapeHtml(thread.name)}</b> <a>${thread.messages.length} Messages ›</a>`),
    box("hint private", message.ephemeral && "Only you can see this · <a>Dismiss message</a>"),
  ];
  return box(`message${grouped ? "" : " first"}${message.ephemeral ? " ephemeral" : ""}`, parts.join(""));
}

/** The lines that Discord itself adds after a post, for a pin or a thread that hangs on no message. */
export function drawNotices({ message }: Seen, next: Seen | undefined, view: View): string {
  const begun = view.threads.filter(
    ({ id, record }) => record.parent?.id === message.channelId && id > message.id && next && id < next.message.id,
  );
  return [
    box("system", message.pinned && "<i>📌</i><b>Castaways</b> pinned <b>a message</b> to this channel."),
    ...begun.map(({ name }) => box("system", `<i>#</i><b>Castaways</b> started a thread: <b>${escapeHtml(name)}</b>`)),
  ].join("");
}

import { groupBy, range, sum } from "es-toolkit";
import type { Seen, Witness } from "./witness.js";

function written({ message, cause }: Seen): string {
  const marks = [cause && `private: ${cause}`, message.pinned && "pinned", !cause && message.edits > 0 && "edited"];
  const lines = [
    ...message.text.split("\n"),
    ...message.attachments.map(({ filename, description }) => `(file ${filename}) ${description ?? ""}`),
    ...message.menus.map(({ placeholder, options }) => `<${placeholder}: ${options.map((o) => o.label).join(" | ")}>`),
    ...(message.buttons.length > 0 ? [message.buttons.map(({ label }) => `[${label}]`).join(" ")] : []),
  ];
  const heading = [message.author, ...marks.filter(Boolean).map((mark) => `(${mark})`)].join(" ");
  return [heading, ...lines.map((line) => `    ${line}`.trimEnd())].join("\n");
}

const publicPosts = (posts: Seen[]): number => posts.filter(({ message }) => !message.ephemeral).length;

/** Over the whole game, whatever stretch is drawn. The last turn includes the finale, if there was one. */
export function postsPerTurn(witness: Witness): string {
  const counts = range(1, witness.turn + 1).map((turn) => publicPosts(witness.in(witness.channel, turn, turn)));
  const mean = (sum(counts) / counts.length).toFixed(1);
  return `Channel posts in each turn: ${counts.join(" ")} (mean ${mean}, most ${Math.max(...counts)}).`;
}

/** The text as it was sent, markup and all. */
export function transcript(title: string, posts: Seen[]): string {
  const turns = Object.entries(groupBy(posts, ({ turn }) => turn)).flatMap(([turn, group]) => [
    `\n--- ${turn === "0" ? "Opening" : `Turn ${turn}`} · posts: ${publicPosts(group)} ---`,
    ...group.map(written),
  ]);
  return [`===== ${title} =====`, ...turns].join("\n");
}

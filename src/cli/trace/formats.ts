import { sumBy } from "es-toolkit";
import { counted, oneLine } from "../../common/text.js";
import type { Message, Receipt } from "../../models/contract.js";
import type { TracedCall } from "./recorder.js";

const TEXT_HEADING = "Castaways trace: each call to a model, in the order in which they finished.\n";

/** How a trace begins, in either format. */
export const OPENINGS = [TEXT_HEADING, '{"type":"model-call",'];

export interface Format {
  heading: string;
  entry(call: TracedCall): string;
}

/** Spells out what could drive a terminal or reorder a line. JSON stays valid, and means the same. */
function visible(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function jsonLines(): Format {
  return { heading: "", entry: (call) => `${visible(JSON.stringify({ type: "model-call", ...call }))}\n` };
}

/** The body is indented, so that nothing in it can pose as a heading. */
const section = (title: string, body: string): string => `--- ${title}\n${visible(body).replace(/^(?=.)/gm, "  ")}`;

function tokensOf(requests: Receipt[]): string {
  const usages = requests.flatMap(({ usage }) => (typeof usage === "string" ? [] : usage));
  if (usages.length === 0) return requests.some(({ usage }) => usage === "unknown") ? "tokens unknown" : "no tokens";
  const cached = sumBy(usages, ({ cachedTokens }) => cachedTokens ?? 0);
  const input = `${sumBy(usages, ({ inputTokens }) => inputTokens)} tokens in${cached > 0 ? ` (${cached} cached)` : ""}`;
  return `${input}, ${sumBy(usages, ({ outputTokens }) => outputTokens)} out`;
}

function titleOf({ turn, actor, purpose, model, requests, milliseconds }: TracedCall): string {
  const parts = [`Turn ${turn}`, actor, purpose, model, tokensOf(requests), `${(milliseconds / 1000).toFixed(1)} s`];
  if (requests.length !== 1) parts.push(counted(requests.length, "request"));
  return `=== ${oneLine(parts.join(" · "))}`;
}

function endingOf({ reply, vectors, fault }: TracedCall): string {
  if (reply) return section(reply.ending === "whole" ? "reply" : `reply (${reply.ending})`, reply.content);
  if (vectors) return section("reply", `${counted(vectors.count, "vector")} of ${counted(vectors.size, "number")}`);
  return section("fault", fault ?? "");
}

export function readableText(): Format {
  const firstWritten = new Map<string, string>();

  function show({ role, content }: Message, { actor, turn, purpose }: TracedCall): string {
    if (role !== "system") return section(role, content);
    const key = JSON.stringify([actor, content]);
    const earlier = firstWritten.get(key);
    if (earlier) return `--- system: as in ${earlier}`;
    firstWritten.set(key, `${oneLine(actor)}'s ${purpose} on turn ${turn}`);
    return section(role, content);
  }

  return {
    heading: TEXT_HEADING,
    entry(call) {
      const messages = call.messages?.map((message) => show(message, call)) ?? [];
      const texts = call.texts?.map((text) => section("text", text)) ?? [];
      return ["", titleOf(call), ...messages, ...texts, endingOf(call), ""].join("\n");
    },
  };
}

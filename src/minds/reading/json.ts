import { attempt } from "es-toolkit";
import { jsonrepair } from "jsonrepair";

const DEEPEST = 12;
const FULL_WIDTH: Record<string, string> = { "｛": "{", "｝": "}", "［": "[", "］": "]", "：": ":", "，": "," };
const QUOTES: Record<string, string> = { '"': '"', "'": "'", "“": '”"', "”": "”", "‘": "’", "＂": "＂" };
/** A bracket that opens JSON, unlike those of "[Mara]" and "{name}". */
const START = /[[［]\s{0,80}["'“{｛]|[{｛]\s{0,80}(?:["'“‘＂]|\/[/*]|\w{1,30} ?[:：]|$)/g;
/** What follows a quotation mark that ends a string. Any other is one that the model forgot to escape. */
const AFTER_STRING =
  /\s*(?:[:}\]：｝］]|[,，](?!\s*(?!null|true|false)\p{L}+(?![\p{L}_]|\s*[:：]))|\/[/*]|"\w+"\s*:|$)/uy;
const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;

export type Flaw = "cut-off" | "unreadable";

export interface Found {
  values: unknown[];
  /** The text before each value, and after the last. */
  chatter: string[];
}

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** The string that opens at `start`, in JSON's own quotes. */
function stringAt(text: string, start: number, closers: string): { json: string; end: number } | undefined {
  let json = '"';
  for (let at = start + 1; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === "\\") json += char + text.charAt(++at);
    else if (closers.includes(char) && matchAt(AFTER_STRING, text, at + 1) !== undefined)
      return { json: `${json}"`, end: at };
    else json += JSON.stringify(char).slice(1, -1);
  }
  return undefined;
}

/** The value that opens at `start`, with its punctuation made plain. Brackets that never close are never added. */
function valueAt(text: string, start: number): { json: string; end: number } | Flaw {
  const awaited: string[] = [];
  let json = "";
  for (let at = start; at < text.length; at++) {
    const char = FULL_WIDTH[text.charAt(at)] ?? text.charAt(at);
    const closers = QUOTES[char];
    const comment = char === "/" && matchAt(COMMENT, text, at);
    if (closers) {
      const string = stringAt(text, at, closers);
      if (!string) return "cut-off";
      json += string.json;
      at = string.end;
    } else if (comment) at += comment.length - 1;
    else if (char === "}" || char === "]") {
      if (!awaited.includes(char)) return "unreadable";
      json += awaited.splice(0, awaited.indexOf(char) + 1).join("");
      if (awaited.length === 0) return { json, end: at };
    } else {
      if (char === "{" || char === "[") awaited.unshift(char === "{" ? "}" : "]");
      if (awaited.length > DEEPEST) return "unreadable";
      json += char;
    }
  }
  return "cut-off";
}

/** Every JSON object or array in a text, with near-JSON repaired. */
export function findJson(text: string): Found | Flaw {
  const found: Found = { values: [], chatter: [] };
  for (let from = 0; ; ) {
    START.lastIndex = from;
    const start = START.exec(text)?.index;
    found.chatter.push(text.slice(from, start));
    if (start === undefined) return found;
    const span = valueAt(text, start);
    if (typeof span === "string") return span;
    // Valid JSON is never handed to the repairer, which can mangle it.
    const value = attempt(() => JSON.parse(span.json))[1] ?? attempt(() => JSON.parse(jsonrepair(span.json)))[1];
    if (!value) return "unreadable";
    found.values.push(value);
    from = span.end + 1;
  }
}

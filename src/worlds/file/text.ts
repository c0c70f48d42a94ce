import { type Document, Scalar, visit } from "yaml";
import { WorldError } from "./faults.js";

/** Text in UTF-8, or in UTF-16 with the byte-order mark that Windows gives it. */
export function decode(file: string, bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  const text = new TextDecoder({ fffe: "utf-16le", feff: "utf-16be" }[mark]).decode(bytes).replace(/\r\n?/g, "\n");
  const bad = text.search(/[\0\ufffd]/);
  const refuse = (message: string, line?: number): WorldError => new WorldError([{ file, line, path: [], message }]);
  if (/^(PK\W|%PDF|\{\\rtf)/.test(text)) throw refuse("this is a document or an archive. Save it as plain text.");
  if (bad >= 0) throw refuse("this is not UTF-8 text. Save it as UTF-8.", text.slice(0, bad).split("\n").length);
  // A copy from a web page or a word processor is indented with no-break spaces.
  return withoutTabs(withoutFence(text.normalize("NFC").replace(/\u00a0/g, " ")));
}

/** A world copied from a chat may bring its code fence. The lines keep their numbers. */
const withoutFence = (text: string): string =>
  text.trimStart().startsWith("```") ? text.replace(/^```.*$/gm, "") : text;

/** Among lines indented with spaces, a tab's width would be a guess, so it is left to be refused. */
function withoutTabs(text: string): string {
  if (/^ +[^\s#]/m.test(text)) return text;
  return text.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

const CURLY = /“([^”\n]{0,1000})”(?=[ \t]*(?:[,:\]}#]|$))|‘([^\n]{0,1000}?)’(?=[ \t]*(?:[,:\]}#]|$))/my;

/** Straightens curly quotes that stand round a whole key or value. Those inside text are meant. */
export function straightened(text: string, document: Document): string {
  let result = "";
  let done = 0;
  visit(document, {
    Scalar(_, { type, range }) {
      const start = range?.[0] ?? -1;
      if (type !== Scalar.PLAIN || start < done) return;
      CURLY.lastIndex = start;
      const [whole, double, single] = CURLY.exec(text) ?? [];
      if (!whole) return;
      result += text.slice(done, start) + JSON.stringify(double ?? single);
      done = start + whole.length;
    },
  });
  return result + text.slice(done);
}

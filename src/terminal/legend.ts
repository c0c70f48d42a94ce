import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";

const GAP = "  ";

const lengthOf = (text: string): number => stripVTControlCharacters(text).length;

/** As many whole entries to a line as fit. One that is too long for any breaks between words, and has its lines to itself. */
export function packLegend(entries: string[], width: number): string[] {
  const lines: string[] = [];
  let room = 0;
  for (const entry of entries) {
    const length = lengthOf(entry);
    if (length > width) {
      const parts = wrapAnsi(entry, width - GAP.length, { hard: true }).split("\n");
      lines.push(...parts.map((part, index) => (index > 0 ? GAP + part : part)));
      room = 0;
    } else if (GAP.length + length <= room) {
      lines.push(`${lines.pop()}${GAP}${entry}`);
      room -= GAP.length + length;
    } else {
      lines.push(entry);
      room = width - length;
    }
  }
  return lines;
}

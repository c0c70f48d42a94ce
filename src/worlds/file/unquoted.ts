/** A place in a file's text, and what is wrong there. */
export interface Slip {
  offset?: number;
  message: string;
}

interface Line {
  offset: number;
  indent: number;
  text: string;
}

const HASH = 'a # begins a comment, so the rest of this line is lost. Put it in quotes, as in symbol: "#".';
const HASH_IN_ROW = "a # begins a comment, so this row is cut short. Put the row in quotes.";
const NO_BAR = 'a drawn map needs a | to keep its rows apart. Write "map: |", with the rows indented below it.';

function linesOf(text: string): Line[] {
  return [...text.matchAll(/^([ \t]*)(\S.*)?$/gm)].flatMap(({ index, 1: indent = "", 2: rest }) =>
    rest ? { offset: index, indent: indent.length, text: rest.trimEnd() } : [],
  );
}

function hidesBracket({ text }: Line): boolean {
  const bare = text.replace(/"[^"]*"|'[^']*'/g, '""');
  const hash = bare.search(/[\s,[{]#/) + 1;
  if (hash === 0 || bare.startsWith("#")) return false;
  const open = (part: string): number => part.split(/[[{]/).length - part.split(/[\]}]/).length;
  const before = bare.slice(0, hash);
  return /\bsymbol:$/i.test(before.trimEnd()) || (open(before) > 0 && open(bare.slice(hash)) < 0);
}

/** For text that does not parse: YAML notices only further on that a # has swallowed a closing bracket. */
export function strayHash(text: string, noticedAt: number): Slip | undefined {
  const line = linesOf(text).find((one) => one.offset <= noticedAt && hidesBracket(one));
  return line && { offset: line.offset, message: HASH };
}

/** A remark has words in it, and the rest of a row has only symbols. */
function isCutShort({ text }: Line): boolean {
  const hash = text.search(/\s#/);
  if (hash < 0 || !/^-\s+[^\s"']/.test(text)) return false;
  return text.slice(0, hash).trim() === "-" || !/\p{L}{2}/u.test(text.slice(hash));
}

function mapSlips(head: Line, rows: Line[]): Slip[] {
  const first = rows.find(({ text }) => !text.startsWith("#"))?.text ?? "";
  if (first.startsWith("- ")) return rows.filter(isCutShort).map(({ offset }) => ({ offset, message: HASH_IN_ROW }));
  // A good can be called "map" too, and has settings under it.
  const isDrawing = rows.length > 1 && !/^([[{"']|[\w-]{2,}:(\s|$))/.test(first);
  return isDrawing ? [{ offset: head.offset, message: NO_BAR }] : [];
}

/** Maps that YAML would read as something other than their rows, often with no complaint. */
export function misdrawnMaps(text: string): Slip[] {
  const lines = linesOf(text);
  return lines.flatMap((head, at) => {
    if (!/^map:($|\s+[^\s|[{"'&*])/i.test(head.text)) return [];
    const isUnder = ({ indent, text }: Line): boolean =>
      indent > head.indent || (indent === head.indent && text.startsWith("- "));
    let end = at + 1;
    while (end < lines.length && isUnder(lines[end] as Line)) end++;
    return mapSlips(head, lines.slice(at + 1, end));
  });
}

import { escape as escapeHtml } from "es-toolkit";
import { oneLine } from "../../common/text.js";

/** HTML that is safe as it stands. Any plain string is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

/** Controls and direction overrides would let a name disguise what follows it. Spaces are kept, as they join the parts. */
export const tame = (text: string): string => text.replace(/[^ \u00a0]+/g, oneLine);

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  return content || content === 0 ? escapeHtml(tame(String(content))) : "";
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, place) => part + render(values[place])).join(""));
}

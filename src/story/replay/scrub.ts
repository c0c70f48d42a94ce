import { uniq } from "es-toolkit";

/** A mention, or any number as long as one of Discord's ids. People and models can type either. */
const DISCORD_ID = /<(?:@[!&]?|#)\d+>|(?<!\d\.?)\d{17,20}(?!\d)/g;
/** A local server can name a model by its file. */
const FILE_NAMED = /^([^/]+\/)(?:[/~.]|[a-z]:[\\/]|.*\\).*?([^\\/]+)$/i;

/** Takes ids and the operator's folders out of any text. */
export function scrubber(models: string[]): (text: string) => string {
  const files = uniq(models).filter((model) => FILE_NAMED.test(model));
  return (text) =>
    files
      .reduce((clean, model) => clean.replaceAll(model, () => model.replace(FILE_NAMED, "$1$2")), text)
      .replace(DISCORD_ID, "[id]");
}

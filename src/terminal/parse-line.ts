import type { Command } from "../../commands/command.js";
import { UserError } from "../common/errors.js";
import { echo, oneOf } from "../common/text.js";

/**
 * Reads "/island start agents:6" or "/say hello there". Words without an option's name fill the options in order,
 * and the last option that they could be meant for takes all the rest.
 */
export function parseLine(line: string, commands: Command[]): { command: Command; values: Record<string, string> } {
  const words = line.trim().replace(/^\//, "").split(/\s+/);
  const typed = words.map((word) => word.toLowerCase());
  const command = commands.find(({ name }) => name.split(" ").every((part, index) => part === typed[index]));
  if (!command) {
    const kin = commands.filter(({ name }) => name.split(" ").includes(typed[0] ?? "")).map(({ name }) => `/${name}`);
    throw new UserError(
      `${echo(line)} is not a command. Try ${kin.length > 0 ? oneOf(kin) : "/help, or /act before something that your castaway does"}.`,
    );
  }

  const names = Object.keys(command.options);
  const values: Record<string, string> = {};
  const loose: string[] = [];
  // In a sentence, the name of a flag is only a word.
  const hasText = names.includes("text");
  let current: string | undefined;
  for (const word of words.slice(command.name.split(" ").length)) {
    const [, label = "", value = ""] = /^(\w+)[:=](.*)$/.exec(word) ?? [];
    const option = word.toLowerCase();
    const freeText = loose.length > 0 && (names.length === 1 || (hasText && !value));
    if (names.includes(label.toLowerCase()) && !Object.hasOwn(values, label.toLowerCase()) && !freeText) {
      current = label.toLowerCase();
      values[current] = value;
    } else if (!hasText && names.includes(option) && command.options[option]?.type === "boolean")
      values[option] = "true";
    else if (current) values[current] = `${values[current]} ${word}`.trim();
    else loose.push(word);
  }
  const unfilled = names.filter((name) => !Object.hasOwn(values, name));
  if (loose.length > 0 && unfilled.length === 0)
    throw new UserError(`/${command.name} has no use for ${echo(loose.join(" "))}. See /help.`);
  for (const [index, name] of unfilled.entries()) {
    const next = command.options[unfilled[index + 1] ?? ""];
    const takesRest = !next || name === "text" || (next.type !== "string" && !loose.some((word) => /^\d+$/.test(word)));
    if (loose.length > 0) values[name] = loose.splice(0, takesRest ? loose.length : 1).join(" ");
  }
  return { command, values };
}

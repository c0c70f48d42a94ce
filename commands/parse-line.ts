import { partition } from "es-toolkit";
import { UserError } from "../src/common/errors.js";
import { echo, oneOf } from "../src/common/text.js";
import type { Command } from "./command.js";

type Values = Record<string, string>;

const SPELLINGS = new Map(Object.entries({ rumors: "rumours", rumor: "rumours", rumour: "rumours" }));
const TRUTH = /^(true|false|yes|no|on|off)$/i;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Reads "/island start agents:6" or "/say hello there". Words without an option's name fill the options in order. */
export function parseLine(line: string, commands: Command[]): { command: Command; values: Values } {
  const words = line.trim().replace(/^\//, "").split(/\s+/);
  const typed = words.map((word) => SPELLINGS.get(word.toLowerCase()) ?? word.toLowerCase());
  const command = commands.find(({ name }) => name.split(" ").every((part, index) => part === typed[index]));
  if (!command) {
    const kin = commands.filter(({ name }) => name.split(" ").includes(typed[0] ?? "")).map(({ name }) => `/${name}`);
    throw new UserError(
      `${echo(line)} is not a command. Try ${kin.length > 0 ? oneOf(kin) : "/help, or /act before something that your character does"}.`,
    );
  }
  const { named, loose } = takeNamed(command, words.slice(command.name.split(" ").length));
  if ("text" in command.options) refuseBareFlag(command, named, loose);
  return { command, values: { ...named, ...fillInOrder(command, named, loose) } };
}

/** The option that the first word names, and its value if that is in the same word. */
function labelAt({ options }: Command, [word = "", next]: string[], started: boolean): [string, string] | undefined {
  const [, label = "", mark, value = ""] = /^(\w+)(?:([:=])(.*))?$/.exec(word) ?? [];
  const name = label.toLowerCase();
  const option = Object.hasOwn(options, name) ? options[name] : undefined;
  const alone = Object.keys(options).length === 1 && option?.type === "string";
  if (!option || (alone && (started || !mark))) return undefined;
  if (value) return [name, value];
  const isFlag = option.type === "boolean";
  // A question can well hold the word "who".
  if ("question" in options) return mark ? [name, ""] : undefined;
  if (!("text" in options)) return isFlag || mark || next !== undefined ? [name, ""] : undefined;
  // In a sentence, "bluff:" may be only a word.
  return mark && (isFlag ? /^(true|false)$/i.test(next ?? "") : !started) ? [name, ""] : undefined;
}

function takeNamed(command: Command, given: string[]): { named: Values; loose: string[] } {
  const { options } = command;
  const words = [...given];
  const named: Values = {};
  const loose: string[] = [];
  let open: string | undefined;
  while (words.length > 0) {
    const hasBegun = loose.length > 0 || "text" in named;
    const label = labelAt(command, words, hasBegun || open !== undefined);
    const word = words.shift() ?? "";
    if (!label) {
      if (open) named[open] = `${named[open]} ${word}`;
      else loose.push(word);
      continue;
    }
    const [name, attached] = label;
    if (name in named) throw new UserError(`/${command.name} was given "${name}" twice. Give it once.`);
    const type = options[name]?.type;
    const isBare = type === "boolean" && !/[:=]/.test(word) && !TRUTH.test(words[0] ?? "");
    named[name] = attached || (isBare ? "true" : (words.shift() ?? ""));
    // Before the text, a name is one word, so that it cannot swallow the text.
    const runsOn = type === "string" && (name === "text" || hasBegun || !("text" in options));
    open = runsOn ? name : undefined;
  }
  return { named, loose };
}

/** What is announced cannot be taken back, so a word that may be meant as a flag is never guessed at. */
function refuseBareFlag({ name, options }: Command, named: Values, loose: string[]): void {
  const plain = loose.map((word) => word.toLowerCase().replace(/^\W+|\W+$/g, ""));
  for (const flag of Object.keys(options).filter((key) => options[key]?.type === "boolean" && !(key in named))) {
    const misspelt = plain.findIndex((word) => /^\w+[:=](true|false)$/.test(word));
    const ends = [0, plain.length - 1, ...(TRUTH.test(plain.at(-1) ?? "") ? [plain.length - 2] : [])];
    const at = misspelt >= 0 ? misspelt : ends.find((index) => plain[index] === flag);
    if (at === undefined) continue;
    const value = /^(true|false)$/.exec(plain[at + 1] ?? "")?.[0];
    const rest = loose.toSpliced(at, value ? 2 : 1).join(" ");
    const others = Object.entries(named)
      .map(([key, given]) => ` ${key}:${given}`)
      .join("");
    throw new UserError(
      `Nothing was posted: ${echo(loose[at] ?? "")} could be the option or part of the text. For the option, type "/${name} ${rest}${others} ${flag}:${value ?? "true"}". To say the word, type "/${name} text:${loose.join(" ")}${others}".`,
    );
  }
}

/** Numbers go to the options that take numbers. The text, or else the last option that takes words, has the rest. */
function fillInOrder({ name, options }: Command, named: Values, loose: string[]): Values {
  const unfilled = Object.keys(options).filter((key) => !(key in named));
  const ofType = (type: string): string[] => unfilled.filter((key) => options[key]?.type === type);
  const [counts, strings] = [ofType("integer"), ofType("string")];
  const [numbers, words] = partition(loose, (word) => counts.length > 0 && (NUMBER.test(word) || strings.length === 0));
  const values: Values = {};
  for (const key of counts) if (numbers.length > 0) values[key] = numbers.shift() ?? "";
  // Words beside a named text are no name.
  for (const key of "text" in named && Object.keys(options)[0] === "text" ? [] : strings) {
    const takesRest = key === "text" || key === strings.at(-1);
    if (words.length > 0) values[key] = words.splice(0, takesRest ? words.length : 1).join(" ");
  }
  const spare = [...numbers, ...words];
  for (const key of ofType("boolean")) if (TRUTH.test(spare[0] ?? "")) values[key] = spare.shift() ?? "";
  if (spare.length > 0) throw new UserError(`/${name} has no use for ${echo(spare.join(" "))}. See /help.`);
  return values;
}

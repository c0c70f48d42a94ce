import { isPlainObject, without } from "es-toolkit";
import { clip, echo, oneLine } from "../../common/text.js";
import { type Fault, MOST_FAULTS } from "./faults.js";
import { branchesOf, type Shape } from "./shape.js";
import { fold, likeliest, suggestion } from "./spelling.js";
import type { Path, Tree } from "./tree.js";

export const NOT_A_WORLDS =
  "a world cannot set a URL, a key or a budget. Those are the operator's, in .env. Take this out.";
const OPERATORS =
  /ur[li]s?$|endpoint|^(api)?(key|base)s?$|apikey|token|secret|password|webhook|budget|spend|provider|^env$/;
export const isUrl = (text: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(text);

const TRUTHS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };
const truthOf = (value: unknown): boolean | undefined =>
  typeof value === "string" && Object.hasOwn(TRUTHS, fold(value)) ? TRUTHS[fold(value)] : undefined;

const takes = ({ type }: Shape, ...types: string[]): boolean => [type].flat().some((one) => types.includes(one ?? ""));

/** A union's branches that are of the value's kind, as one shape. Zod decides between them later. */
function shapeFor(value: unknown, shape: Shape): Shape {
  const branches = branchesOf(shape);
  const kind = Array.isArray(value) ? ["array"] : typeof value === "number" ? ["integer", "number"] : [typeof value];
  const fitting = branches.filter((branch) => takes(branch, ...kind));
  if (fitting.length < 2) return fitting[0] ?? branches[0] ?? {};
  if (!isPlainObject(value)) return {};
  const keys = fitting.flatMap(({ properties = {} }) => Object.keys(properties));
  const options = (key: string): Shape => ({ anyOf: fitting.flatMap(({ properties }) => properties?.[key] ?? []) });
  return { type: "object", properties: Object.fromEntries(keys.map((key) => [key, options(key)])) };
}

function asWord(text: string, { pattern, enum: choices }: Shape): string {
  if (choices) return choices.map(String).find((choice) => fold(choice) === fold(text)) ?? text;
  const rule = pattern ? new RegExp(pattern, "u") : undefined;
  return rule && !rule.test(text) && rule.test(text.toLowerCase()) ? text.toLowerCase() : text;
}

function asScalar(value: unknown, shape: Shape, path: Path): unknown {
  if (typeof value === "number" && takes(shape, "string") && !takes(shape, "integer", "number")) return String(value);
  if (typeof value !== "string") return value;
  // No text may pose as more lines of a prompt or a post, or drive a terminal.
  const text = path.at(-1) === "map" ? value.split("\n").map(oneLine).join("\n") : oneLine(value);
  if (takes(shape, "string")) return asWord(text, shape);
  if (takes(shape, "integer", "number") && /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  return truthOf(text) ?? text;
}

function unknownKey(key: string, value: unknown, known: string[], path: Path): string {
  const isMechanic = path.at(-1) === "mechanics";
  if (OPERATORS.test(fold(key)) || (typeof value === "string" && isUrl(value))) return NOT_A_WORLDS;
  if (value === null && !isMechanic && !likeliest(key, known))
    return "no such setting. If this is the rest of some text with a comma in it, put that text in quotes.";
  return `no such ${isMechanic ? "mechanic" : "setting"}. ${suggestion(key, without(known, "$schema"))}`;
}

/** Where a key belongs that was indented one step too little or too much. */
function misplaced(key: string, { properties = {} }: Shape, outer: Shape): string | undefined {
  const has = (shape: Shape): boolean => Object.keys(shape.properties ?? {}).some((own) => fold(own) === fold(key));
  const inner = Object.entries(properties).filter(([, shape]) => has(shape));
  if (inner.length === 1) return `this belongs under "${inner[0]?.[0]}". Move it there, indented.`;
  return has(outer) ? "this belongs one level further out. Indent it less." : undefined;
}

/** A number under an unknown key, where the amounts that must be there are not, is one of those amounts. */
function strayAmount(key: string, tree: Tree, { properties = {}, required = [] }: Shape): string | undefined {
  const home = required.find((one) => {
    const amounts = properties[one]?.additionalProperties;
    return typeof amounts === "object" && takes(amounts, "integer");
  });
  if (!home || typeof tree[key] !== "number" || Object.keys(tree).some((one) => fold(one) === fold(home)))
    return undefined;
  return `amounts go under "${home}". Write ${home}: { ${clip(key, 40)}: ${tree[key]} }, with any others beside it.`;
}

/** In an heir, a setting that is left blank would go back to its default without a word. */
function blankness(value: unknown, key: string, { properties = {}, required = [] }: Shape): string | undefined {
  const shape = properties[key];
  if (!shape || !takes(shape, "string", "integer", "number", "boolean")) return undefined;
  if (shape.default === undefined && !required.includes(key)) return undefined;
  if (value === false && !takes(shape, "boolean")) return "cannot be taken away. Give it a value.";
  return value === null
    ? `is empty. Give it a value${takes(shape, "string") ? "; a ~ or a # needs quotes" : ""}.`
    : undefined;
}

/**
 * Reads content as its writer meant it, by what the shape expects: keys in any case, "10" for 10, yes for true. It
 * reports unknown keys and what passes a limit, and mends them so that the checks that follow can find other faults.
 */
export function tidy(content: unknown, whole: Shape): { value: unknown; faults: Fault[] } {
  const faults: Fault[] = [];

  function within(size: number, limit: number | undefined, unit: string, path: Path): number {
    if (limit === undefined || size <= limit) return size;
    faults.push({ path, message: `has ${size} ${unit}, and can have at most ${limit}. Take some out.` });
    return limit;
  }

  function keyFor(written: string, tree: Tree, shape: Shape, outer: Shape, path: Path): string | undefined {
    const { properties, propertyNames, additionalProperties: others } = shape;
    const known = propertyNames?.enum?.map(String) ?? Object.keys(properties ?? {});
    const key = known.find((one) => fold(one) === fold(written));
    if (key) return key;
    if (others !== false && !propertyNames?.enum) {
      // Amounts are by item, and items are in lower case.
      const isAmount = typeof others === "object" && takes(others, "integer");
      return isAmount ? oneLine(written).toLowerCase() : asWord(oneLine(written), propertyNames ?? {});
    }
    if (faults.length >= MOST_FAULTS) return undefined;
    const message = unknownKey(written, tree[written], known, path);
    const meant = message === NOT_A_WORLDS ? undefined : likeliest(written, known);
    const elsewhere =
      message !== NOT_A_WORLDS && !meant && (misplaced(written, shape, outer) ?? strayAmount(written, tree, shape));
    faults.push({ path: [...path, written], message: elsewhere || message });
    return undefined;
  }

  function readMap(tree: Tree, shape: Shape, outer: Shape, path: Path): Tree {
    const all = Object.entries(tree);
    const read = new Map<string, unknown>();
    for (const [written, value] of all.slice(0, within(all.length, shape.maxProperties ?? 1000, "entries", path))) {
      const key = keyFor(written, tree, shape, outer, path);
      if (key === undefined) continue;
      if (read.has(key)) faults.push({ path: [...path, written], message: `${echo(key)} is here twice. Keep one.` });
      const { properties = {}, additionalProperties: others } = shape;
      const inner = Object.hasOwn(properties, key) ? properties[key] : others;
      const own = readValue(value, typeof inner === "object" ? inner : {}, shape, [...path, key]);
      const blank = blankness(own, key, shape);
      if (blank) faults.push({ path: [...path, key], message: blank });
      else read.set(key, own);
    }
    return Object.fromEntries(read);
  }

  function readValue(given: unknown, union: Shape, outer: Shape, path: Path): unknown {
    const shape = shapeFor(given, union);
    const { items = {}, minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } = shape;
    if (isPlainObject(given)) return readMap(given, shape, outer, path);
    if (Array.isArray(given))
      return given
        .slice(0, within(given.length, shape.maxItems, "entries", path))
        .map((item, at) => readValue(item, (Array.isArray(items) ? items[at] : items) ?? {}, outer, [...path, at]));
    const value = asScalar(given, shape, path);
    if (value === true && takes(shape, "object")) return {};
    if (typeof value === "string") return value.slice(0, within(value.length, shape.maxLength, "characters", path));
    if (typeof value !== "number" || !(value < minimum || value > maximum)) return value;
    const least = shape.exclusiveMinimum === minimum ? minimum + 1 : minimum;
    faults.push({ path, message: `is ${value}. Give a number from ${least} to ${maximum}.` });
    return value < minimum ? least : maximum;
  }

  return { value: readValue(content, whole, {}, []), faults };
}

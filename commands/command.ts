import { z } from "zod";
import { UserError } from "../src/common/errors.js";
import type { Place } from "../src/games/hosting.js";
import type { Games } from "../src/games/index.js";
import type { Card } from "../src/story/post.js";

/** All that a command knows of where it was used. Nothing in it is particular to Discord. */
export interface Context {
  games: Games;
  place: Place;
  user: { id: string; name: string; isHost: boolean };
  /** Why a game could not be shown in this channel, with the cure. */
  channelProblem?: string;
}

type Suggest = (context: Context, typed: string) => Promise<string[]> | string[];

export interface Option<T = unknown> {
  type: "string" | "integer" | "boolean";
  description: string;
  required: boolean;
  schema: z.ZodType<T>;
  /** The range of an integer, or the length of a string. */
  min?: number;
  max?: number;
  suggest?: Suggest;
}

export function text(description: string, max: number, suggest?: Suggest): Option<string> {
  const schema = z.string("is missing").trim().min(1, "is empty").max(max, `can have at most ${max} characters`);
  return { type: "string", description, required: true, schema, max, suggest };
}

export function integer(description: string, min: number, max: number): Option<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  return {
    type: "integer",
    description,
    required: true,
    schema: z.coerce.number(rule).int(rule).min(min, rule).max(max, rule),
    min,
    max,
  };
}

export function flag(description: string): Option<boolean> {
  return {
    type: "boolean",
    description,
    required: true,
    schema: z.union([z.boolean(), z.stringbool()], "must be true or false"),
  };
}

export function optional<T>(option: Option<T>): Option<T | undefined> {
  return { ...option, required: false, schema: option.schema.optional() };
}

/** A reply is always private: what everyone should see goes through the game's outbox, in order. */
export interface Command<Values = Record<string, unknown>> {
  /** Such as "map", or "island start" for a subcommand. */
  name: string;
  description: string;
  audience: "host" | "player" | "anyone";
  options: { [Name in keyof Values]: Option<Values[Name]> };
  run(context: Context, values: Values): Promise<Card>;
}

export function defineCommand<Values extends Record<string, unknown>>(command: Command<Values>): Command {
  return command as Command;
}

/** The one way to run a command. It checks the host's right itself, since server admins can unhide any command. */
export async function runCommand(command: Command, context: Context, given: Record<string, unknown>): Promise<Card> {
  if (command.audience === "host" && !context.user.isHost) {
    throw new UserError(`Only a host can use /${command.name}. Ask someone with the Manage Server permission.`);
  }
  const values = Object.entries(command.options).map(([name, { schema, description }]) => {
    const parsed = schema.safeParse(given[name]);
    if (!parsed.success)
      throw new UserError(`/${command.name}: "${name}" ${parsed.error.issues[0]?.message}. ${description}.`);
    return [name, parsed.data];
  });
  return command.run(context, Object.fromEntries(values));
}

export async function suggestValues(
  command: Command,
  context: Context,
  option: string,
  typed: string,
): Promise<string[]> {
  if (command.audience === "host" && !context.user.isHost) return [];
  try {
    const all = (await command.options[option]?.suggest?.(context, typed)) ?? [];
    return all.filter((value) => value.toLowerCase().includes(typed.trim().toLowerCase()));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

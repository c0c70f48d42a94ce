import { z } from "zod";
import { UserError } from "../../common/errors.js";
import { echo } from "../../common/text.js";
import { coreEvents } from "../../engine/events.js";
import { FREE_KINDS, type Mechanic } from "../../engine/mechanic.js";
import { Rules } from "../../engine/rules.js";
import { MECHANICS } from "../../mechanics/index.js";
import { actionGroups, worldRules } from "../../minds/rules-text.js";
import type { World } from "../../worlds/world.js";
import { checked } from "./checked.js";

export const Callable = z.instanceof(Function, { error: "must be a function" });
const Schema = z.instanceof(z.ZodType, { error: "must be a schema of zod 4" });
const Id = z.string().regex(/^[a-z][a-z0-9_]{0,31}$/, "must be one lower-case word");

const Shape = z.object({
  id: Id,
  settings: Schema,
  state: Schema,
  requires: z.array(z.string()),
  events: z.array(z.object({ type: z.string(), tell: Callable })),
  setup: Callable,
  actions: z
    .array(
      z.object({
        type: Id,
        kind: z.enum(["work", ...FREE_KINDS]),
        args: z.instanceof(z.ZodObject, { error: "must be a z.object({ … }) of zod 4" }),
        example: z.string(),
        rule: Callable,
        apply: Callable,
      }),
    )
    .optional(),
});

/** The engine would let the later of two names win without a word. */
function requireFresh(what: string, taken: string[], added: string[]): void {
  const clash = added.find((name, at) => taken.includes(name) || added.indexOf(name) < at);
  if (clash) throw new UserError(`There is already ${what} called ${echo(clash)}. Choose another name.`);
}

export function rulesWith(world: World, own: Mechanic[], settings: Record<string, unknown>): Rules {
  checked(z.array(Shape), own, "mechanics");
  const listed = MECHANICS.filter(({ id }) => id in world.mechanics);
  const ids = (mechanics: Mechanic[]): string[] => mechanics.map(({ id }) => id);
  const actions = (mechanics: Mechanic[]): string[] =>
    mechanics.flatMap(({ actions = [] }) => actions).map(({ type }) => type);
  const events = (mechanics: Pick<Mechanic, "events">[]): string[] =>
    mechanics.flatMap(({ events }) => events).map(({ type }) => type);
  requireFresh("a mechanic", ids(MECHANICS), ids(own));
  requireFresh("an action", actions(listed), actions(own));
  requireFresh("an event", events([...listed, { events: coreEvents }]), events(own));
  const stray = Object.keys(settings).find((id) => !ids(own).includes(id));
  if (stray)
    throw new UserError(`settings.${stray}: no such mechanic is plugged in. A world's own are set in world.mechanics.`);

  const added = Object.fromEntries(own.map(({ id }) => [id, settings[id]]));
  return new Rules({ limits: world.limits, mechanics: { ...world.mechanics, ...added } }, [...MECHANICS, ...own]);
}

/** What /help tells a player. A plugged-in mechanic may have only a gist. */
export function rulesInWords({ premise }: World, rules: Rules, own: Mechanic[]): string {
  const gists = own.flatMap((mechanic) => (mechanic.rules ? [] : (mechanic.gist?.(rules) ?? [])));
  const groups = actionGroups(rules).map(({ heading, actions }) =>
    [`${heading}:`, ...actions.map(({ type, rule, example }) => `- ${type}: ${rule} Example: ${example}`)].join("\n"),
  );
  return [premise, [...worldRules(rules), ...gists].join("\n"), ...groups].join("\n\n");
}

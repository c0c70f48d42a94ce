import { mapValues, once } from "es-toolkit";
import { z } from "zod";
import { MAX_ACTIONS } from "../../engine/decision.js";
import { MECHANICS } from "../../mechanics/index.js";
import { mannerNames, Sayings } from "../manners.js";
import { Lines, Persona, WorldFile } from "../world.js";
import { LIMITS } from "./limits.js";

/** As much of JSON Schema as zod writes. */
export interface Shape {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  pattern?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  maxProperties?: number;
  items?: Shape | Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  anyOf?: Shape[];
  oneOf?: Shape[];
  $ref?: string;
}

export const branchesOf = (shape: Shape): Shape[] => (shape.anyOf ?? shape.oneOf)?.flatMap(branchesOf) ?? [shape];

/** Changes every shape within a shape, innermost first. */
export function mapShape(shape: Shape, change: (shape: Shape) => Shape): Shape {
  const inner = (part: Shape): Shape => mapShape(part, change);
  const { items, properties, additionalProperties: others, anyOf, oneOf } = shape;
  return change({
    ...shape,
    ...(items && { items: Array.isArray(items) ? items.map(inner) : inner(items) }),
    ...(properties && { properties: mapValues(properties, inner) }),
    ...(typeof others === "object" && { additionalProperties: inner(others) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
  });
}

/** Mechanics leave most numbers open, and a game's work grows with some of them. */
function bounded(shape: Shape): Shape {
  const { type, minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = shape;
  if (type === "array") return { maxItems: LIMITS.entries, ...shape };
  if (type === "object") return shape.properties ? shape : { maxProperties: LIMITS.entries, ...shape };
  if (type === "string") return shape.enum || shape.pattern ? shape : { maxLength: LIMITS.text, ...shape };
  if (type !== "integer" && type !== "number") return shape;
  return {
    ...shape,
    minimum: minimum === Number.MIN_SAFE_INTEGER ? (shape.exclusiveMinimum ?? -LIMITS.number) : minimum,
    maximum: maximum === Number.MAX_SAFE_INTEGER ? LIMITS.number : maximum,
  };
}

export function shapeOf(schema: z.ZodType): Shape {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" });
  return shape as Shape;
}

const most = (shape: Shape | undefined, maximum: number): Shape => ({ ...shape, maximum });

/** One of a cast or of a file of extras, as written. */
export const characterShape = once((): Shape => {
  const written = Persona.extend({
    lines: z.union([z.string(), Lines]).optional(),
    manner: z.enum(mannerNames()).optional(),
    says: Sayings.optional(),
  });
  return { anyOf: [shapeOf(written), { type: "string" }] };
});

export const companyShape = (): Shape => ({ type: "array", items: characterShape(), maxItems: LIMITS.characters });

export const linesShape = once(() => shapeOf(Lines));

export const settingsShapes = once(
  (): Record<string, Shape> =>
    Object.fromEntries(MECHANICS.map(({ id, settings }) => [id, mapShape(shapeOf(settings), bounded)])),
);

/** A world file as it is written, limits included. It guides the reading, and is the source of the editors' schema. */
export const worldShape = once((): Shape => {
  const file = mapShape(shapeOf(WorldFile), (shape) => (shape.type === "integer" ? bounded(shape) : shape));
  const { limits, sizes, ...rest } = file.properties ?? {};
  const mechanics: Shape = { type: "object", properties: settingsShapes(), additionalProperties: false };
  const { turns, moves, whispers, claims, capacity } = limits?.properties ?? {};
  const size = sizes?.items as Shape;
  return {
    ...file,
    properties: {
      $schema: { type: "string" },
      extends: { type: "string" },
      ...rest,
      limits: {
        ...limits,
        properties: {
          ...limits?.properties,
          turns: most(turns, LIMITS.turns),
          moves: most(moves, MAX_ACTIONS),
          whispers: most(whispers, MAX_ACTIONS),
          claims: most(claims, MAX_ACTIONS),
          capacity: most(capacity, LIMITS.characters * 2),
        },
      },
      mechanics,
      sizes: { ...sizes, maxItems: LIMITS.sizes, items: { ...size, properties: { ...size.properties, mechanics } } },
      cast: companyShape(),
      extras: { anyOf: [{ type: "string" }, companyShape()] },
    },
  };
});

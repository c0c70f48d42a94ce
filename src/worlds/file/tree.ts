import { isPlainObject } from "es-toolkit";

/** A file's content before it has been checked. */
export type Tree = Record<string, unknown>;
export type Path = (string | number)[];

export const valueAt = (tree: unknown, path: Path): unknown =>
  path.reduce(
    (at, key) => (at && typeof at === "object" && Object.hasOwn(at, key) ? (at as Tree)[key] : undefined),
    tree,
  );

export function treeAt(tree: unknown, ...path: Path): Tree {
  const found = valueAt(tree, path);
  return isPlainObject(found) ? found : {};
}

export function listAt(tree: unknown, ...path: Path): unknown[] {
  const found = valueAt(tree, path);
  return Array.isArray(found) ? found : [];
}

/** Every key and every string, each with its place. */
export function wordsIn(value: unknown, path: Path = []): [word: string, path: Path][] {
  if (typeof value === "string") return [[value, path]];
  if (Array.isArray(value)) return value.flatMap((item, at) => wordsIn(item, [...path, at]));
  return Object.entries(isPlainObject(value) ? value : {}).flatMap(([key, item]): [string, Path][] => [
    [key, [...path, key]],
    ...wordsIn(item, [...path, key]),
  ]);
}

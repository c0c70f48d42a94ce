/** A deep copy of plain data: objects, arrays and primitives. It is several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  if (Object.getPrototypeOf(value) === null) return cloneTable(value);
  // Spreading keeps a key named "__proto__" as plain data.
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object" && inner !== null) copy[key] = clone(inner);
  }
  return copy as T;
}

/** An object with no prototype is a hash table, and spreading one would make a new shape for every order of its keys. */
function cloneTable<T extends object>(table: T): T {
  const copy = Object.create(null);
  for (const key in table) copy[key] = clone(table[key]);
  return copy;
}

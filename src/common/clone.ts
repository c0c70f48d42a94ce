/** A deep copy of plain data: objects, arrays and primitives. It is several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  // Spreading keeps a key named "__proto__" as plain data.
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object" && inner !== null) copy[key] = clone(inner);
  }
  return copy as T;
}

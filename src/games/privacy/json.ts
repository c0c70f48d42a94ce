import { isPlainObject, mapValues } from "es-toolkit";

/** `key` is the name of the field that holds the string, or the list that it is in. */
export function mapStrings<Value>(value: Value, change: (text: string, key: string) => string, key = ""): Value {
  if (typeof value === "string") return change(value, key) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key)) as Value;
  if (!isPlainObject(value)) return value;
  return mapValues(value, (item, name) => mapStrings(item, change, String(name))) as Value;
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isPlainObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

import { sumBy } from "es-toolkit";
import { counted } from "../../common/text.js";

const UNITS = [
  { name: "day", seconds: 86_400, written: /^(d|days?)$/ },
  { name: "hour", seconds: 3600, written: /^(h|hrs?|hours?)$/ },
  { name: "minute", seconds: 60, written: /^(m|mins?|minutes?)$/ },
  { name: "second", seconds: 1, written: /^(s|secs?|seconds?)$/ },
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+)[ ,]*(?:and )?/g;

/** Reads "90s", "5 minutes" or "1h30m". A number alone is seconds. */
export function secondsIn(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (/^\d+$/.test(text)) return Number(text);
  if (!text || text.replace(PART, "")) return undefined;
  const seconds = sumBy(
    [...text.matchAll(PART)],
    ([, count, unit = ""]) => Number(count) * (UNITS.find(({ written }) => written.test(unit))?.seconds ?? Number.NaN),
  );
  return Number.isNaN(seconds) ? undefined : Math.round(seconds);
}

/** Such as "90 seconds" or "2 hours 30 minutes". */
export function spanOf(total: number): string {
  if (total < 120 && total !== 60) return counted(total, "second");
  let left = total;
  const parts = UNITS.flatMap(({ name, seconds }) => {
    const count = Math.floor(left / seconds);
    left %= seconds;
    return count > 0 ? counted(count, name) : [];
  });
  return parts.join(" ");
}

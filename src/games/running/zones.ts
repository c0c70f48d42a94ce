import { attempt, once, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, sameWord } from "../../common/text.js";

/** Node lists these by their old names, though it takes both. */
const RENAMED = [
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "Asia/Ho_Chi_Minh",
  "Asia/Yangon",
  "Europe/Kyiv",
  "America/Nuuk",
  "America/Argentina/Buenos_Aires",
];

function resolved(timeZone: string): string | undefined {
  return attempt(() => new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone)[1] ?? undefined;
}

export const zoneNames = once((): string[] =>
  uniq(["UTC", ...[...RENAMED.filter(resolved), ...Intl.supportedValuesOf("timeZone")].sort()]),
);

/** An IANA name or its city, in any letter case. Abbreviations are refused: BST is also Bangladesh's. */
export function zoneNamed(typed: string): string {
  const asked = typed.trim().replace(/\s+/g, "_");
  const listed = zoneNames().find((zone) => [zone, zone.split("/").at(-1) ?? ""].some((it) => sameWord(it, asked)));
  const zone = listed ?? (asked.includes("/") ? resolved(asked) : undefined);
  if (zone) return zone;
  throw new UserError(
    `${echo(typed)} is not the name of a time zone. Type a large city near you and pick from the list, such as Europe/London or America/New_York.`,
  );
}

/** Such as "Fri 4 Jan, 20:00". */
export function dateIn(timeZone: string, date: Date): string {
  const day = date.toLocaleDateString("en-GB", { timeZone, weekday: "short", day: "numeric", month: "short" });
  return `${day.replace(",", "")}, ${date.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" })}`;
}

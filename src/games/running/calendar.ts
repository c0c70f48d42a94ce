import { CronExpressionParser } from "cron-parser";
import cronstrue from "cronstrue";
import { attempt, lowerFirst, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo } from "../../common/text.js";

const DAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const TIME = /\b(noon|midday|midnight|\d{1,2}(?:[:.]\d\d)? ?(?:am|pm)?)\b/;
const FILLER = /^(every|each|at|on|and|day|daily|everyday|nightly)$/;
/** Longer than any change of the clocks. */
const RUN_UP_MS = 3 * 3600_000;

const tidy = (typed: string): string => typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");

/** Reads "18:00", "6pm" or "noon" as minutes after midnight. A bare "6" could be either, so it is not read. */
export function minuteOfDay(typed: string): number | undefined {
  const text = tidy(typed)
    .replace(/^(noon|midday)$/, "12pm")
    .replace(/^(midnight|24:00)$/, "12am");
  const [, hours, minutes, half] = /^(\d{1,2})(?:[:.]([0-5]\d))? ?(am|pm)?$/.exec(text) ?? [];
  const hour = Number(hours);
  const valid = half ? hour >= 1 && hour <= 12 : hour < 24 && (minutes !== undefined || hour > 12);
  if (!valid) return undefined;
  return (half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 60 + Number(minutes ?? 0);
}

export const clockFace = (minute: number): string => new Date(minute * 60_000).toISOString().slice(11, 16);

export const cronAt = (minute: number, days = "*"): string => `${minute % 60} ${Math.floor(minute / 60)} * * ${days}`;

function daysIn(word: string): string | undefined {
  if (/^weekdays?$/.test(word)) return "1-5";
  if (/^weekends?$/.test(word)) return "6,0";
  const day = DAYS.findIndex((name) => word.length >= 3 && `${name}s`.startsWith(word));
  return day < 0 ? undefined : String(day);
}

function fromPreset(text: string): string | undefined {
  if (/^(hourly|every hour)$/.test(text)) return "0 * * * *";
  const hours = Number(/^every (\d+) ?(?:h|hours?)$/.exec(text)?.[1]);
  if (24 % hours === 0) return hours === 24 ? cronAt(0) : `0 */${hours} * * *`;
  const minute = minuteOfDay(TIME.exec(text)?.[0] ?? "");
  const words = text.replace(TIME, " ").split(/[ ,]+/);
  const days = words.filter((word) => word && !FILLER.test(word)).map(daysIn);
  return minute === undefined || days.includes(undefined) ? undefined : cronAt(minute, uniq(days).join() || "*");
}

function hintFor(text: string, fiveFields: boolean): string {
  if (/^every \d+ ?(h|hours?)$/.test(text)) return "The hours must divide a day: 1, 2, 3, 4, 6, 8, 12 or 24. ";
  if (fiveFields && /^[\d*]/.test(text)) return "As a cron expression, it is out of range or never comes. ";
  const hour = /(?:^| )(1[0-2]|[1-9])$/.exec(text)?.[1];
  return hour ? `Is that ${hour}am or ${hour}pm? ` : "";
}

/** A preset or a cron expression, as a cron expression that runs at most once an hour. */
export function cronFrom(typed: string): string {
  const text = tidy(typed);
  const cron = fromPreset(text) ?? text;
  // "H" would pick a new time whenever it was read.
  const usable = cron.split(" ").length === 5 && !/\bh\b/.test(cron);
  const [, minutes] = attempt(() => {
    const parsed = CronExpressionParser.parse(cron);
    parsed.next();
    describeCron(cron);
    return parsed.fields.minute.values.length;
  });
  if (/^every (\d+ ?)?(m|mins?|minutes?|s|seconds?)$/.test(text) || (usable && (minutes ?? 0) > 1))
    throw new UserError('Games can start at most once an hour. Try "hourly", or a cron expression with one minute.');
  if (usable && minutes) return cron;
  throw new UserError(
    `${echo(typed)} cannot be read as a schedule. ${hintFor(text, usable)}Write it like "daily 18:00", "weekdays 9am", "every friday 8pm", "every 6 hours" or "hourly", or as a cron expression of five fields, such as "30 18 * * 1-5".`,
  );
}

export function describeCron(cron: string): string {
  const words = cronstrue.toString(cron, { use24HourTimeFormat: true });
  return lowerFirst(
    /^At [\d:]+$/.test(words)
      ? `${words}, every day`
      : words.replace(" through ", " to ").replace(", only on ", " every "),
  );
}

/** A time that the clocks skip comes an hour late, and one that they repeat comes once. */
export function nextRun(cron: string, timeZone: string, after: Date): Date {
  // From inside a repeated hour, the parser would not know that it had been there before.
  const runs = CronExpressionParser.parse(cron, { tz: timeZone, currentDate: after.getTime() - RUN_UP_MS });
  for (;;) {
    const run = runs.next().toDate();
    if (run > after) return run;
  }
}

/** When the quiet hours end, if `time` is in them. */
export function quietEnd(
  { quietFrom, quietTo }: { quietFrom: number | null; quietTo: number | null },
  timeZone: string,
  time: Date,
): Date | undefined {
  if (quietFrom === null || quietTo === null) return undefined;
  const end = nextRun(cronAt(quietTo), timeZone, time);
  return end < nextRun(cronAt(quietFrom), timeZone, time) ? end : undefined;
}

import { expect, test } from "vitest";
import { cronFrom, minuteOfDay, nextRun, quietEnd } from "../../src/games/running/calendar.js";
import { secondsIn, spanOf } from "../../src/games/running/durations.js";
import { zoneNamed } from "../../src/games/running/zones.js";
import { looksLike } from "../../src/worlds/look-alike.js";

test("lengths of time are read as people type them, and nothing else is", () => {
  const typed = ["30", "90s", "5m", "2H", "1h30m", "1.5 hours", "2 hours and 5 min", "1d"];
  expect(typed.map(secondsIn)).toEqual([30, 90, 300, 7200, 5400, 5400, 7500, 86_400]);
  for (const text of ["", "-5", "5 months", "1h30", "soon", "1e3", "5m!"])
    expect(secondsIn(text), text).toBeUndefined();
  for (const seconds of [1, 60, 119, 3661, 604_800]) expect(secondsIn(spanOf(seconds))).toBe(seconds);
});

test("a time of day is never guessed", () => {
  expect(["12am", "12:30 PM", "9.15", "18", "midnight", "noon"].map(minuteOfDay)).toEqual([0, 750, 555, 1080, 0, 720]);
  for (const text of ["9", "13pm", "25:00", "9:60", "0am"]) expect(minuteOfDay(text), text).toBeUndefined();
});

test.each([
  ["daily 18:00", "0 18 * * *"],
  ["Weekdays 9am", "0 9 * * 1-5"],
  ["every friday 8pm", "0 20 * * 5"],
  ["8:30 pm on Mondays, tues and Thu", "30 20 * * 1,2,4"],
  ["weekends at noon", "0 12 * * 6,0"],
  ["hourly", "0 * * * *"],
  ["every 6 hours", "0 */6 * * *"],
  ["30 18 1 * *", "30 18 1 * *"],
  ["18 9 * * MON", "18 9 * * mon"],
])("%s is %s", (typed, cron) => expect(cronFrom(typed)).toBe(cron));

test("a schedule that is too frequent, unclear or never due is refused", () => {
  for (const text of ["* * * * *", "0,30 9 * * *", "every 5 minutes"])
    expect(() => cronFrom(text), text).toThrow(/at most once an hour/);
  const unclear = ["friday", "daily 9", "daily 9am 5pm", "not friday 8pm", "every 5 hours", "every 0 hours"];
  for (const text of [...unclear, "0 0 31 2 *", "0 0 9 * * *", "H 9 * * *", "0 25 * * *", "@daily"])
    expect(() => cronFrom(text), text).toThrow(/cannot be read/);
});

test("a daily time comes once a day when the clocks change", () => {
  const after = (time: string) => nextRun("30 1 * * *", "Europe/London", new Date(time)).toISOString().slice(0, 16);
  for (const time of ["00:00", "01:10"]) expect(after(`2030-03-31T${time}Z`)).toBe("2030-03-31T01:30");
  expect(after("2030-10-27T00:00Z")).toBe("2030-10-27T00:30");
  for (const time of ["00:30", "01:10"]) expect(after(`2030-10-27T${time}Z`)).toBe("2030-10-28T01:30");
});

test.each([
  ["2030-03-30T22:59Z", undefined],
  ["2030-03-30T23:00Z", "2030-03-31T07:00Z"],
  ["2030-03-31T07:00Z", undefined],
  ["2030-10-26T22:00Z", "2030-10-27T08:00Z"],
  ["2030-10-27T07:59Z", "2030-10-27T08:00Z"],
])("at %s, quiet hours from 23:00 to 08:00 in London end at %s", (time, end) => {
  expect(quietEnd({ quietFrom: 23 * 60, quietTo: 8 * 60 }, "Europe/London", new Date(time))).toEqual(
    end && new Date(end),
  );
});

test("a time zone goes by its name or city in any case, and never by an abbreviation", () => {
  const zones = ["europe/LONDON", "new york", "utc", "asia/kolkata"].map(zoneNamed);
  expect(zones).toEqual(["Europe/London", "America/New_York", "UTC", "Asia/Kolkata"]);
  for (const zone of ["BST", "+01:00", "Mars/Olympus"]) expect(() => zoneNamed(zone)).toThrow(/not the name/);
});

test("names that could pass for each other are told from those that could not", () => {
  const alike = [
    "Mara MARA",
    "Mara Маrа",
    "Mara Márá",
    "Mara Ma-ra🔥",
    "Ilya llya",
    "Ilya ilya",
    "Bo B0",
    "Bo Во",
    "Bo Bo\u3164",
  ];
  for (const [a = "", b = ""] of alike.map((pair) => pair.split(" "))) expect(looksLike(a, b), b).toBe(true);
  for (const [a = "", b = ""] of ["Mara Maria", "小明 小红", "राम रमा", "Bo Bo2"].map((pair) => pair.split(" ")))
    expect(looksLike(a, b), b).toBe(false);
});

test.each([
  ["every 5 hours", /must divide a day/],
  ["fridays at 8", /8am or 8pm/],
  ["0 0 31 2 *", /never comes/],
])("a schedule of %s is refused with its cause", (typed, cause) => expect(() => cronFrom(typed)).toThrow(cause));

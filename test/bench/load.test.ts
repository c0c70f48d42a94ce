import { expect, test } from "vitest";
import { Lateness } from "../../bench/load/lateness.js";
import { missesOf, type Run } from "../../bench/load/report.js";
import { Traffic } from "../../bench/load/traffic.js";

/** How late one turn is, given the time that each look found set for it. */
function lateMs(looks: [at: number, due: number][], began?: number): number[] {
  const lateness = new Lateness();
  for (const [at, due] of looks)
    lateness.look([{ id: "g", channelId: "c", status: "running", turn: 1, nextTurnAt: new Date(due) }], at);
  const begun = began === undefined ? [] : [{ gameId: "g", turn: 1, at: began }];
  return lateness.turns(begun, 2000).map(({ lateMs }) => lateMs);
}

test("a turn is late from when it was due until its first call", () => {
  expect(lateMs([[1000, 5000]], 5700)).toEqual([700]);
});

test("a turn that never began counts once it is late", () => {
  expect(lateMs([[6000, 5000]])).toEqual([]);
  expect(lateMs([[9000, 5000]])).toEqual([4000]);
});

test("a time that is set in the past counts from the look before, and one set after the turn began does not count", () => {
  const looks: [number, number][] = [
    [8000, 10_000],
    [9000, 5000],
    [12_000, 11_500],
  ];
  expect(lateMs(looks, 9400)).toEqual([1400]);
});

function runWith(changes: Partial<Run>, acknowledgementMs = [250]): Run {
  const traffic = new Traffic();
  traffic.acknowledgementMs.push(...acknowledgementMs);
  const usage = [{ cpuMs: 1, mainThreadMs: 1, peakMegabytes: 599 }];
  const counts = { seconds: 1, turns: 1, calls: 1, bytes: 1, harnessCpuMs: 1, live: [1], warmUpLateMs: [9000] };
  const lateMs = [...Array.from({ length: 99 }, () => 2000), 2001];
  return { ...counts, traffic, usage, lateMs, megabytes: [500, 525], problems: [], ...changes };
}

test.each([
  ["nothing", runWith({}), []],
  ["late turns", runWith({ lateMs: [1, 2001] }), ["turns"]],
  ["no turns", runWith({ lateMs: [] }), ["turns"]],
  ["slow acknowledgements", runWith({}, [251]), ["commands"]],
  ["too much memory", runWith({ usage: [{ cpuMs: 1, mainThreadMs: 1, peakMegabytes: 600 }] }), ["reached"]],
  ["growing memory", runWith({ megabytes: [500, 526] }), ["grew"]],
])("the check finds %s", (_, run, words) => {
  expect(missesOf(run)).toEqual(words.map((word) => expect.stringContaining(word)));
});

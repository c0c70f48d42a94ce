import { chunk, mean, sumBy } from "es-toolkit";
import { quantile } from "simple-statistics";
import type { Usage } from "./process.js";
import type { Traffic } from "./traffic.js";

export const ON_TIME_MS = 2000;
const ACKNOWLEDGED_MS = 250;
const SHARE = 0.99;
const MOST_MEGABYTES = 600;
/** How much the second half's mean may exceed the first's. */
const FLAT = 1.05;

/** What happened after the warm-up. Each figure but the peak is a difference between its end and its start. */
export interface Run {
  seconds: number;
  turns: number;
  calls: number;
  bytes: number;
  /** Running games, once a second. */
  live: number[];
  lateMs: number[];
  warmUpLateMs: number[];
  traffic: Traffic;
  /** One for each process. */
  usage: Omit<Usage, "megabytes">[];
  /** Of the largest process, once a second. */
  megabytes: number[];
  harnessCpuMs: number;
  problems: string[];
}

const shareWithin = (values: number[], most: number): number =>
  values.filter((value) => value <= most).length / values.length;
const peakOf = ({ usage }: Run): number => Math.max(...usage.map(({ peakMegabytes }) => peakMegabytes));
const halvesOf = ({ megabytes }: Run): number[] => chunk(megabytes, Math.ceil(megabytes.length / 2)).map(mean);
const whole = (values: number[]): string => values.map(Math.round).join(", ");

function spread(values: number[], most: number): string {
  if (values.length === 0) return "none";
  const [p50, p99, max] = quantile(values, [0.5, 0.99, 1]).map(Math.round);
  const share = (100 * shareWithin(values, most)).toFixed(2);
  return `p50 ${p50} ms, p99 ${p99} ms, most ${max} ms; ${share}% of ${values.length} within ${most} ms`;
}

export function figuresOf(run: Run): [name: string, figure: string][] {
  const { seconds, turns, usage, traffic } = run;
  const { counts } = traffic;
  const rate = (count: number): string =>
    `${(count / seconds).toFixed(1)} a second, ${(count / turns).toFixed(2)} a turn`;
  const cpu = (ms: number): string =>
    `${(ms / turns).toFixed(0)} ms a turn, ${(ms / seconds / 10).toFixed(0)}% of a core`;
  const routes = [...traffic.byRoute].sort(([, a], [, b]) => b - a);
  return [
    ["Measured", `${Math.round(seconds)} s, with ${Math.round(mean(run.live))} games running on average`],
    ["Turns", `${turns}, or ${(turns / seconds).toFixed(2)} a second`],
    ["Turn lateness", spread(run.lateMs, ON_TIME_MS)],
    ["  in the warm-up", spread(run.warmUpLateMs, ON_TIME_MS)],
    ["Acknowledgements", spread(traffic.acknowledgementMs, ACKNOWLEDGED_MS)],
    ["Peak RSS, MB", whole(usage.map(({ peakMegabytes }) => peakMegabytes))],
    ["  mean by half", whole(halvesOf(run))],
    ["  mean by minute", whole(chunk(run.megabytes, 60).map(mean))],
    ["CPU", cpu(sumBy(usage, ({ cpuMs }) => cpuMs))],
    ...usage.map(({ mainThreadMs }): [string, string] => ["  event loop", cpu(mainThreadMs)]),
    ["CPU of the stand-ins", cpu(run.harnessCpuMs)],
    ["Model calls", rate(run.calls)],
    ["Requests with the bot's token", rate(counts.bot)],
    ...routes.map(([route, count]): [string, string] => [`  ${route}`, rate(count)]),
    ["Webhook posts", rate(counts.webhook)],
    ["Interaction callbacks", rate(counts.callback)],
    ["Interaction replies", rate(counts.reply)],
    ["Answers of 429", String(counts.refused)],
    ["Maps", rate(counts.maps)],
    ["Replay files", String(counts.replays)],
    ["Database growth", `${Math.round(run.bytes / turns)} bytes a turn`],
  ];
}

/** A target with nothing measured for it is missed. */
export function missesOf(run: Run): string[] {
  const [first = 0, second = Infinity] = halvesOf(run);
  const targets: [met: boolean, miss: string][] = [
    [shareWithin(run.lateMs, ON_TIME_MS) >= SHARE, `Under 99% of turns began within ${ON_TIME_MS} ms of due.`],
    [
      shareWithin(run.traffic.acknowledgementMs, ACKNOWLEDGED_MS) >= SHARE,
      `Under 99% of commands were acknowledged within ${ACKNOWLEDGED_MS} ms.`,
    ],
    [peakOf(run) < MOST_MEGABYTES, `Memory reached ${MOST_MEGABYTES} MB.`],
    [second <= first * FLAT, "Memory grew by more than 5% from the first half to the second."],
  ];
  return [...targets.flatMap(([met, miss]) => (met ? [] : miss)), ...run.problems];
}

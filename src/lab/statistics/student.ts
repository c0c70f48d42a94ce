import { memoize } from "es-toolkit";
import jStat from "jstat";

/** The normal distribution's 97.5th percentile. */
export const Z = 1.959963984540054;

/** How many standard errors a 95% interval reaches to each side. It is searched for, and so is kept. */
export const reachOf: (freedom: number) => number = memoize((freedom: number) => jStat.studentt.inv(0.975, freedom));

/** Two-sided. It is not taken from 1 − cdf, which would round the smallest to 0. */
export const pOf = (t: number, freedom: number): number => jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5);

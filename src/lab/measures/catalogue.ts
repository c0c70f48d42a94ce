/** The report's sections. */
export type Topic = "play" | "words" | "behaviour" | "levels" | "society" | "delivery" | "forge";

export interface Measure {
  /** Its key in `values`, and its column in results.csv. */
  id: string;
  label: string;
  /** One sentence on how it is counted. */
  meaning: string;
  of: "agent" | "game";
  topic: Topic;
  /** A share runs from 0 to 1. */
  unit: "number" | "share" | "dollars";
}

/** One of an agent's counts as a share of another. A report pools both over games. */
export interface Rate {
  id: string;
  label: string;
  meaning: string;
  topic: Topic;
  part: string;
  whole: string;
}

export const NOVELTY_WINDOW = 5;
export const MEASURES: Measure[] = [];
export const RATES: Rate[] = [];

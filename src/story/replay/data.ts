import type { TerrainArt } from "../pictures/art/exhibit.js";
import type { LookName } from "../pictures/looks.js";

// All that a replay page holds. The browser's code shares these types, so this file imports nothing of the engine's.

/** A place in `Replay.cast`. */
export type Who = number;

export interface Person {
  name: string;
  tagline: string;
  /** A data: URL. */
  face: string;
  colour: string;
  /** Who played them, such as "scripted". */
  mind: string;
  /** How many of their plans each kind of mind made. */
  plans: { by: string; count: number }[];
  arrived: number;
}

/** An event elsewhere in the story. */
export interface Link {
  turn: number;
  id: number;
  label: string;
}

export interface Flag {
  kind: "lie" | "exposed" | "broken";
  label: string;
  link?: Link;
}

/** One event, in words. */
export interface Item {
  id: number;
  icon: string;
  text: string;
  flag?: Flag;
  /** Words that only some could hear. `text` then says who. */
  whisper?: string;
}

export interface Line {
  kind: "line";
  who: Who;
  /** Who really made this line. */
  by: string;
  /** Set when a model wrote it in a language other than the page's. Empty if that has no known code. */
  lang?: string;
  say: string;
  thought: string;
  expect: string;
  deeds: Item[];
}

export interface News extends Item {
  kind: "news";
  tone: "news" | "headline" | "host";
}

export interface Work {
  kind: "work";
  days: { who: Who; text: string }[];
}

export interface Notice {
  kind: "notice";
  text: string;
}

export type Beat = Line | News | Work | Notice;

/** A column and a row, from 0. */
export type Spot = [number, number];

export interface Standing {
  who: Who;
  at: Spot;
  /** Where they walked this turn, from the start. */
  trail: Spot[];
  state: "here" | "sailed" | "gone";
  /** Such as their pack and stamina. */
  detail: string;
}

export interface RaftShown {
  at: Spot;
  name: string;
  parts: { label: string; has: number; needs: number }[];
  seats: number;
}

/** The map at the end of a turn. */
export interface Frame {
  /** A place in `Island.layouts`. */
  layout: number;
  people: Standing[];
  rafts: RaftShown[];
  things: { at: Spot; icon: string; label: string }[];
  /** Missing in a world that has no storms. */
  weather?: "fair" | "warning" | "storm";
  winter?: boolean;
  rain?: boolean;
  campfire: boolean;
  notes: string[];
}

export interface Island {
  look: LookName;
  summit?: Spot;
  size: number;
  /** `plain` fills what the others leave. With no `sprites`, a tile shows its icon. */
  terrain: (TerrainArt & { symbol: string; name: string; icon: string; plain: boolean; landmark: boolean })[];
  /** One symbol a tile, row by row. The host can reshape the land, so there may be several. */
  layouts: string[];
}

/** What one deed did to others' opinions of its doer. */
export interface Shift {
  about: Who;
  why: string;
  changes: [holder: Who, change: number][];
}

export interface Alliance {
  name: string;
  members: Who[];
}

export interface Turn {
  beats: Beat[];
  shifts: Shift[];
  alliances: Alliance[];
  frame?: Frame;
}

export interface Ending {
  verdict: string;
  details: string[];
  winners: Who[];
  scores: { who: Who; points?: number; fate: string }[];
  highlights: { title: string; lines: string[] }[];
}

export interface Cost {
  total: string;
  models: { model: string; calls: number; estimated: number; input: number; output: number; cost: string }[];
}

/** What the world calls its people, and which parts of the page it has a use for. */
export interface Traits {
  people: string;
  rafts: boolean;
  lies: boolean;
  trust: boolean;
}

export interface Replay {
  traits: Traits;
  title: string;
  premise: string;
  /** The game's id, date and seed. */
  imprint: string;
  /** Who played, in a few words. */
  playedBy: string;
  /** False while secrets are kept. */
  open: boolean;
  caveats: string[];
  cast: Person[];
  island?: Island;
  /** From turn 0, which is the start. */
  turns: Turn[];
  ending?: Ending;
  cost: Cost;
}

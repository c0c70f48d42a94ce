export type Cue = string;
export type Slots = Record<string, string | undefined>;
export interface Remark {
  cue: Cue;
  slots?: Slots;
}

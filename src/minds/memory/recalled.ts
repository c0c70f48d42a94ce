/** What memory brings to one prompt. Each line is ready to show: whatever anyone said in it is quoted. */
export interface Recalled {
  /** The long-term memories that matter now, the most telling first. */
  longTerm: string[];
  /** The latest reflection, which may be from the last game. */
  reflection?: string;
}

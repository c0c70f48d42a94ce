import type { Moderator } from "../../models/moderation.js";

export const RETENTION_DAYS = 7;

export interface TraceFiles {
  linesOf(path: string): string[];
  remove(path: string): void;
}

export interface PrivacyOptions {
  moderator?: Moderator;
  /** With "allow", the word filter alone decides. */
  whenModerationIsDown?: "allow" | "block";
  /** How long a server's data is kept after it removes the bot. */
  retentionDays?: number;
  /** How long a finished game is kept. Without it, for ever. */
  keepGamesDays?: number;
  /** Deletes the copies from before migrations that have had their time. */
  dropOldCopies?: () => void;
  /** Tells this bot from another that has used the same database. */
  botId?: string;
  traceFiles?: TraceFiles;
}

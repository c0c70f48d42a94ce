import type { Lineup, Models } from "../../models/contract.js";
import type { Desk } from "../desk.js";
import type { Screening } from "../privacy/screening.js";
import type { Remembering } from "../remembering.js";
import type { Spending } from "../spending.js";

export interface AudienceMeans {
  desk: Desk;
  models: Models;
  lineup: Lineup;
  spending: Spending;
  remembering: Remembering;
  screening: Screening;
}

/** What spectators can do. */
export class Audience {
  constructor(readonly means: AudienceMeans) {}

  /** Called before each turn is played, outside any edit of the game. */
  async beforeTurn(_gameId: string): Promise<void> {}
}

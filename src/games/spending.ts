import type { Caller, Meter } from "../models/contract.js";
import { priceOf } from "../models/prices.js";
import type { PauseKind } from "../store/games.js";
import type { Desk } from "./desk.js";

export interface Budget {
  callsPerGame: number;
}

/** A call that a cap forbids. The message tells the host which cap, and how it is raised. */
export class OverBudget extends Error {
  constructor(
    message: string,
    readonly pauseKind: PauseKind,
  ) {
    super(message);
  }
}

export class Spending {
  constructor(
    private readonly desk: Desk,
    readonly budget: Budget,
  ) {}

  meter(caller: Caller): Meter {
    const { games } = this.desk.store;
    const { callsPerGame } = this.budget;
    return {
      caller,
      async reserve(model) {
        if (!(await games.reserveCall(caller.game, callsPerGame))) {
          throw new OverBudget(
            `This game has made its ${callsPerGame} model calls. To allow more, raise CASTAWAYS_MAX_CALLS and restart Castaways.`,
            "callLimit",
          );
        }
        return {
          async settle({ usage }) {
            if (usage === "none") return;
            const { inputTokens, outputTokens } = usage === "unknown" ? { inputTokens: 0, outputTokens: 0 } : usage;
            const microDollars = usage === "unknown" ? null : priceOf(model, inputTokens, outputTokens);
            await games.recordUsage(caller.game, { inputTokens, outputTokens, microDollars });
          },
        };
      },
    };
  }
}

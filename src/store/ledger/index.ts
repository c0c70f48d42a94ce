import type { GameEvent } from "../../engine/events.js";
import type { Database, Transaction } from "../database.js";
import { enterAlliance, listAlliances } from "./alliances.js";
import { enterClaim, listClaims } from "./claims.js";
import { lastCalled, lastPlayed, listNames } from "./people.js";
import { enterPromise, listPromises } from "./promises.js";
import { enterReputation, listDeeds, listOpinionChanges, listOpinions, listStandings } from "./reputation.js";
import { enterTrade, listTrades } from "./trades.js";

const CLERKS = [enterAlliance, enterTrade, enterPromise, enterClaim, enterReputation];

export async function enterInLedger(tx: Transaction, gameId: string, event: GameEvent): Promise<void> {
  for (const enter of CLERKS) await enter(tx, gameId, event);
}

/** These count secrets too, so they are not for a game that is sealed and unfinished. */
async function totals(database: Database, gameId: string) {
  return {
    trades: await database.trade.count({ where: { gameId, status: "settled", gift: false } }),
    alliances: await database.alliance.count({ where: { gameId } }),
    promisesKept: await database.promise.count({ where: { gameId, status: "kept" } }),
    promisesBroken: await database.promise.count({ where: { gameId, status: "broken" } }),
    lies: await database.claim.count({ where: { gameId, deceit: true } }),
  };
}

/** Each list leaves out, in the query itself, whatever its reader may not know. Lists of events are newest first. */
export function openLedger(database: Database) {
  return {
    alliances: listAlliances.bind(null, database),
    trades: listTrades.bind(null, database),
    promises: listPromises.bind(null, database),
    claims: listClaims.bind(null, database),
    standings: listStandings.bind(null, database),
    deeds: listDeeds.bind(null, database),
    opinions: listOpinions.bind(null, database),
    opinionChanges: listOpinionChanges.bind(null, database),
    names: listNames.bind(null, database),
    lastCalled: lastCalled.bind(null, database),
    lastPlayed: lastPlayed.bind(null, database),
    totals: totals.bind(null, database),
  };
}
export type Ledger = ReturnType<typeof openLedger>;

import { Archive } from "./archive.js";
import { CallStore } from "./calls.js";
import { type Database, openDatabase, readDatabase } from "./database.js";
import { DecisionStore } from "./decisions.js";
import { GameStore } from "./games.js";
import { type Ledger, openLedger } from "./ledger/index.js";
import { MemoryStore } from "./memories.js";
import { Outbox } from "./outbox.js";
import { SeasonStore } from "./seasons.js";

export interface Store {
  archive: Archive;
  calls: CallStore;
  games: GameStore;
  decisions: DecisionStore;
  memories: MemoryStore;
  outbox: Outbox;
  ledger: Ledger;
  seasons: SeasonStore;
  close(): Promise<void>;
}

export async function openStore(folder: string): Promise<Store> {
  return storeOn(await openDatabase(folder));
}

/** Lends the store in a folder that has one, and changes nothing in it. */
export function readStore<Result>(folder: string, read: (store: Store) => Promise<Result>): Promise<Result> {
  return readDatabase(folder, (database) => read(storeOn(database)));
}

function storeOn(database: Database): Store {
  return {
    archive: new Archive(database),
    calls: new CallStore(database),
    games: new GameStore(database),
    decisions: new DecisionStore(database),
    memories: new MemoryStore(database),
    outbox: new Outbox(database),
    ledger: openLedger(database),
    seasons: new SeasonStore(database),
    close: () => database.$disconnect(),
  };
}

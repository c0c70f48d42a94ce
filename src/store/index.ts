import { noop } from "es-toolkit";
import { Archive } from "./archive.js";
import { AudienceStore } from "./audience/index.js";
import type { Availability } from "./availability.js";
import { BookmarkStore } from "./bookmarks.js";
import { CallStore } from "./calls.js";
import { CastStore } from "./casts.js";
import { Census } from "./census.js";
import { emptyLog } from "./connection.js";
import { type Database, openDatabase, readDatabase } from "./database.js";
import { DecisionStore } from "./decisions.js";
import type { Dialect } from "./dialect.js";
import { FixtureStore } from "./fixtures.js";
import { ForkStore } from "./forks.js";
import { GameStore } from "./games.js";
import { HostActStore } from "./host-acts.js";
import { InsiderStore } from "./insiders.js";
import { type Ledger, openLedger } from "./ledger/index.js";
import { MemoryStore } from "./memories.js";
import { Outbox } from "./outbox.js";
import { PrivacyStore } from "./privacy/index.js";
import { ReceiptStore } from "./receipts.js";
import { RetentionStore } from "./retention.js";
import { ScheduleStore } from "./schedules.js";
import { SeasonStore } from "./seasons.js";
import { ServerStore } from "./servers.js";
import type { Source } from "./source.js";

export interface Store {
  archive: Archive;
  calls: CallStore;
  census: Census;
  games: GameStore;
  forks: ForkStore;
  decisions: DecisionStore;
  memories: MemoryStore;
  outbox: Outbox;
  bookmarks: BookmarkStore;
  receipts: ReceiptStore;
  ledger: Ledger;
  seasons: SeasonStore;
  fixtures: FixtureStore;
  hostActs: HostActStore;
  insiders: InsiderStore;
  servers: ServerStore;
  schedules: ScheduleStore;
  casts: CastStore;
  audience: AudienceStore;
  privacy: PrivacyStore;
  retention: RetentionStore;
  availability: Availability;
  alone: Dialect["alone"];
  /** For the way out: it leaves all the data in the one main file, if it can. Nothing is lost if not. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

export async function openStore(source: Source): Promise<Store> {
  return storeOn(await openDatabase(source));
}

/** Lends a store that exists, and changes nothing in it. */
export function readStore<Result>(source: Source, read: (store: Store) => Promise<Result>): Promise<Result> {
  return readDatabase(source, (database) => read(storeOn(database)));
}

export function storeOn(database: Database): Store {
  return {
    archive: new Archive(database),
    calls: new CallStore(database),
    census: new Census(database),
    games: new GameStore(database),
    forks: new ForkStore(database),
    decisions: new DecisionStore(database),
    memories: new MemoryStore(database),
    outbox: new Outbox(database),
    bookmarks: new BookmarkStore(database),
    receipts: new ReceiptStore(database),
    ledger: openLedger(database),
    seasons: new SeasonStore(database),
    fixtures: new FixtureStore(database),
    hostActs: new HostActStore(database),
    insiders: new InsiderStore(database),
    servers: new ServerStore(database),
    schedules: new ScheduleStore(database),
    casts: new CastStore(database),
    audience: new AudienceStore(database),
    privacy: new PrivacyStore(database),
    retention: new RetentionStore(database),
    availability: database.availability,
    alone: database.dialect.alone,
    tidy: async () => (database.postgres ? undefined : emptyLog(database).then(noop, noop)),
    close: () => database.close(),
  };
}

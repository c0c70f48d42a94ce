import type { Database } from "./database.js";

export class CastStore {
  constructor(readonly database: Database) {}
}

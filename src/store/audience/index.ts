import type { Database } from "../database.js";

export class AudienceStore {
  constructor(readonly database: Database) {}
}

import type { Database } from "../database.js";

export class PrivacyStore {
  constructor(readonly database: Database) {}
}

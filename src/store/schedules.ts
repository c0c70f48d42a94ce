import type { Database } from "./database.js";

export class ScheduleStore {
  constructor(readonly database: Database) {}
}

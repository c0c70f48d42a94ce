import type { Database } from "../database.js";
import { InterviewStore } from "./interviews.js";
import { PollStore } from "./polls.js";
import { PredictionStore } from "./predictions.js";
import { RecordStore } from "./records.js";

export class AudienceStore {
  readonly predictions: PredictionStore;
  readonly polls: PollStore;
  readonly interviews: InterviewStore;
  readonly records: RecordStore;

  constructor(database: Database) {
    this.predictions = new PredictionStore(database);
    this.polls = new PollStore(database);
    this.interviews = new InterviewStore(database);
    this.records = new RecordStore(database);
  }
}

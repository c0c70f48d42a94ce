import { type Job, play } from "./trials.js";

process.on("message", (job: Job) => process.send?.({ summary: play(job) }));

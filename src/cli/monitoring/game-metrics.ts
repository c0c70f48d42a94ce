import { Gauge, Histogram, type Registry } from "prom-client";
import type { Activity } from "../../games/activity.js";
import type { Census } from "../../store/census.js";
import { ifAnswered } from "./patience.js";

/** Read at each scrape. If the database does not answer they are left out, since a zero would be false. */
export function countGames(registry: Registry, census: Census): void {
  new Gauge({
    name: "castaways_games",
    help: "Unfinished games, and why they are paused.",
    labelNames: ["status", "reason"],
    registers: [registry],
    async collect() {
      const groups = await ifAnswered(() => census.live());
      this.reset();
      if (!groups) return;
      this.set({ status: "running", reason: "none" }, 0);
      this.set({ status: "paused", reason: "host" }, 0);
      for (const { status, pauseKind, count } of groups) this.inc({ status, reason: pauseKind ?? "none" }, count);
    },
  });
  new Gauge({
    name: "castaways_outbox_posts",
    help: "Posts that are waiting to be sent, or held by a host's pause.",
    labelNames: ["state"],
    registers: [registry],
    async collect() {
      const counts = await ifAnswered(() => Promise.all([census.posts(false), census.posts(true)]));
      this.reset();
      if (!counts) return;
      this.set({ state: "waiting" }, counts[0]);
      this.set({ state: "held" }, counts[1]);
    },
  });
}

export function timeTurns(registry: Registry, activity: Activity): void {
  const lateness = new Histogram({
    name: "castaways_turn_lateness_seconds",
    help: "From when a turn was due until it began.",
    buckets: [0.5, 1, 1.5, 2, 5, 10, 30, 60, 300],
    registers: [registry],
  });
  const duration = new Histogram({
    name: "castaways_turn_seconds",
    help: "From the start of a turn until it was stored, with the models' time.",
    labelNames: ["outcome"],
    buckets: [0.05, 0.25, 1, 2.5, 5, 10, 20, 45, 120, 600],
    registers: [registry],
  });
  for (const outcome of ["ok", "failed"]) duration.zero({ outcome });
  activity.on("due", (seconds) => lateness.observe(seconds));
  activity.on("played", (outcome, seconds) => duration.observe({ outcome }, seconds));
}

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Chance } from "../../src/engine/chance.js";
import type { Database } from "../../src/store/database.js";
import { LEASE_SECONDS } from "../../src/store/postgres/jobs.js";
import type { Life } from "./life.js";

const GOES_ON_WITHIN_MS = 30_000;
const GIVE_UP_MS = 90_000;
const LOOK_MS = 100;

const Held = z.array(z.object({ game: z.string(), version: z.int(), id: z.string(), pool: z.string() }));
const Leases = z.array(z.object({ id: z.string() }));

/** The workers, and what befalls them: by turns, one is killed and one is frozen past its lease, each in mid-turn. */
export class Crew {
  readonly counts = { killed: 0, frozen: 0, turns: 0, slowestMs: 0 };
  readonly problems: string[] = [];
  readonly #lives: Life[];
  #lively = true;

  constructor(
    size: number,
    private readonly hire: () => Life,
    private readonly database: Database,
    private readonly chance: Chance,
  ) {
    this.#lives = Array.from({ length: size }, hire);
    process.on("exit", () => void this.stop("SIGKILL"));
  }

  async online(): Promise<void> {
    await Promise.all(this.#lives.map(({ online }) => online));
  }

  /** Goes on until `calm` is called and each mishap has happened once. */
  async suffer(): Promise<void> {
    const { counts, chance } = this;
    while (this.#lively || counts.frozen === 0) {
      await sleep(chance.between(0, 1000));
      const at = chance.between(0, this.#lives.length - 1);
      await this.#strike(at, counts.killed > counts.frozen ? "frozen" : "killed");
    }
  }

  calm(): void {
    this.#lively = false;
  }

  stop(signal: "SIGKILL" | "SIGTERM"): Promise<(number | null)[]> {
    return Promise.all(this.#lives.map((life) => life.stop(signal)));
  }

  async #strike(at: number, fate: "killed" | "frozen"): Promise<void> {
    const victim = this.#lives[at];
    if (!victim) return;
    victim.signal("SIGSTOP");
    const struckAt = Date.now();
    // What it had sent is still being carried out.
    await sleep(LOOK_MS);
    const held = await this.#heldBy(victim);
    if (held.length === 0) return victim.signal("SIGCONT");
    if (fate === "killed") await victim.stop("SIGKILL");
    this.counts[fate]++;
    this.counts.turns += held.length;

    await this.#awaitTakeOver(held, struckAt, fate);
    const took = Date.now() - struckAt;
    this.counts.slowestMs = Math.max(this.counts.slowestMs, took);
    if (took > GOES_ON_WITHIN_MS) this.problems.push(`A ${fate} worker's games took ${took} ms to go on.`);
    if (fate === "killed") {
      this.#lives[at] = this.hire();
      return this.#lives[at].online;
    }
    if (took < LEASE_SECONDS * 500) this.problems.push(`A frozen worker's games went on after only ${took} ms.`);
    victim.signal("SIGCONT");
    await this.#awaitNewLease(victim);
  }

  /** A game has gone on when its job has left the victim, and another worker has stored a step or finished that job. */
  async #awaitTakeOver(held: z.infer<typeof Held>, since: number, fate: string): Promise<void> {
    for (let waiting = held; waiting.length > 0; await sleep(LOOK_MS)) {
      if (Date.now() - since > GIVE_UP_MS) return void this.problems.push(`A ${fate} worker's games never went on.`);
      const jobs = await this.#jobs();
      waiting = waiting.filter(({ id, pool, version }) =>
        jobs.some((job) => job.id === id && (job.pool === pool || job.version === version)),
      );
    }
  }

  async #awaitNewLease(woken: Life): Promise<void> {
    for (const since = Date.now(); Date.now() - since < GIVE_UP_MS; await sleep(LOOK_MS))
      if (await this.#poolOf(woken)) return;
    this.problems.push("A woken worker never took up work again.");
  }

  async #jobs(): Promise<z.infer<typeof Held>> {
    return Held.parse(
      await this.database
        .$queryRaw`SELECT g."id" AS "game", g."version", j."id"::text, coalesce(j.locked_by, '') AS "pool"
        FROM graphile_worker.jobs j JOIN "Game" g ON g."id" = j."key"`,
    );
  }

  async #poolOf({ pid }: Life): Promise<string | undefined> {
    const leases = await this.database.$queryRaw`SELECT "poolId" AS "id" FROM "Worker" WHERE "id" LIKE ${`${pid}-%`}`;
    return Leases.parse(leases).find(({ id }) => id)?.id;
  }

  async #heldBy(life: Life): Promise<z.infer<typeof Held>> {
    const own = await this.#poolOf(life);
    return (await this.#jobs()).filter(({ pool }) => pool === own);
  }
}

import { randomBytes } from "node:crypto";
import { noop } from "es-toolkit";
import type { WorkerPool } from "graphile-worker";
import type { Logger } from "pino";
import { counted } from "../../common/text.js";
import { StorageDown } from "../availability.js";
import { type Store, storeOn } from "../index.js";
import { reaching, withPostgres } from "./client.js";
import { connectToPostgres, type Postgres } from "./connect.js";
import { prepareEngine, startEngine } from "./engine.js";
import { LeaseLost } from "./faults.js";
import { LEASE_SECONDS, type TurnJob } from "./jobs.js";
import { giveUpLease, hasLease, longHeld, reap, renewLease, takeLease, WORKER_PREFIX } from "./leases.js";
import { Tasks } from "./tasks.js";
import { appliedInPostgres, holdMigrations } from "./versions.js";

const BEAT_MS = 2000;
const LEASE_MS = LEASE_SECONDS * 1000;

/** `lost`: its turns have gone to others. `broken`: the engine holds a job that is not being run, as after an outage. */
export type Ending = "lost" | "broken";

/** A worker's time under one lease. Its store works for as long as that lasts, and never again. */
export class Shift {
  readonly store: Store;
  /** Resolves when it cannot go on. */
  readonly over: Promise<Ending>;
  readonly #postgres: Postgres;
  readonly #running = new Set<string>();
  #end: (ending: Ending) => void = noop;
  #engine: WorkerPool | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;
  #lastBeat = Date.now();
  #steadySince = Date.now();
  #suspects: string[] = [];

  private constructor(
    url: URL,
    private readonly id: string,
    private readonly models: string[],
    private readonly log: Logger,
  ) {
    this.over = new Promise((resolve) => {
      this.#end = resolve;
    });
    const database = connectToPostgres(url, {
      name: WORKER_PREFIX + id,
      admit: async (client) => {
        if (await hasLease(client, id)) return;
        this.#end("lost");
        throw new LeaseLost();
      },
    });
    this.#postgres = database.postgres;
    this.store = storeOn(database);
  }

  static async begin(url: URL, models: string[], log: Logger): Promise<Shift> {
    const id = `${process.pid}-${randomBytes(6).toString("hex")}`;
    await withPostgres(url, (client) =>
      reaching(url, async () => {
        // The database may have been upgraded while this worker was cut off.
        await holdMigrations(client);
        await appliedInPostgres(client);
        await takeLease(client, id, models);
      }),
    );
    const shift = new Shift(url, id, models, log);
    try {
      await prepareEngine(shift.#postgres, log);
    } catch (error) {
      await shift.close();
      throw error;
    }
    return shift;
  }

  /** Whether its lease is known to hold. */
  get isCurrent(): boolean {
    return !this.#closed && Date.now() - this.#lastBeat < LEASE_MS;
  }

  /** Being cut off by another worker looks like an outage, so one is logged only if the lease is not known to be gone. */
  watchOutages(): void {
    const error = async (details: object, message: string): Promise<void> => {
      const isHeld = await withPostgres(this.#postgres.url, (client) => hasLease(client, this.id)).catch(() => true);
      if (isHeld) this.log.error(details, message);
      else this.#end("lost");
    };
    this.store.availability.watch(Object.assign(this.log.child({}), { error }));
  }

  /** `play` must not reject. */
  work(concurrency: number, play: (job: TurnJob) => Promise<void>): void {
    const run = (job: TurnJob): Promise<void> => {
      this.#running.add(job.game);
      return play(job).finally(() => this.#running.delete(job.game));
    };
    const tasks = new Tasks(this.models, run, this.log);
    const engine = startEngine(this.#postgres, this.log, concurrency, tasks.list);
    this.#engine = engine;
    void engine.promise.catch(noop).then(() => this.#end("broken"));
    void this.#keepBeating(engine, tasks);
  }

  /** Takes no more jobs, and resolves once those under way are done. */
  async drain(): Promise<void> {
    await this.#engine?.gracefulShutdown()?.catch(noop);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await giveUpLease(this.#postgres.session, this.id).catch(noop);
    await this.store.close();
  }

  async #keepBeating(engine: WorkerPool, tasks: Tasks): Promise<void> {
    try {
      await this.#beat(engine);
      if (!this.#closed) await tasks.review(this.#postgres.session);
    } catch (error) {
      if (!(error instanceof StorageDown) && !this.#closed) this.log.error({ err: error }, "A heartbeat failed.");
    }
    if (!this.#closed) this.#timer = setTimeout(() => void this.#keepBeating(engine, tasks), BEAT_MS);
  }

  async #beat(engine: WorkerPool): Promise<void> {
    const { session } = this.#postgres;
    if (!(await renewLease(session, this.id, engine.id))) return this.#end("lost");
    const now = Date.now();
    if (now - this.#lastBeat > LEASE_MS / 2) this.#steadySince = now;
    this.#lastBeat = now;

    // One that has only just finished is given until the next beat.
    const idle = (await longHeld(session, engine.id)).filter((game) => !this.#running.has(game));
    if (idle.some((game) => this.#suspects.includes(game))) this.#end("broken");
    this.#suspects = idle;

    // What kept this worker from the database may have kept the others too, so they get time to renew.
    if (now - this.#steadySince < LEASE_MS / 2) return;
    const freed = await reap(session);
    if (freed > 0) this.log.warn(`A worker has stopped answering, so others take over ${counted(freed, "turn")}.`);
  }
}

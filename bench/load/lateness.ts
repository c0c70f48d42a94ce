export interface LiveGame {
  id: string;
  channelId: string;
  status: string;
  turn: number;
  nextTurnAt: Date;
}

export interface Begun {
  gameId: string | null;
  turn: number;
  at: number;
}

/** A time that was set for a turn. It cannot have been due before it was set, as when a player is ready late. */
interface Setting {
  at: number;
  setAfter: number;
}

const keyOf = (gameId: string | null, turn: number): string => `${gameId} ${turn}`;
const dueOf = ({ at, setAfter }: Setting): number => Math.max(at, setAfter);

/** Learns when turns are due by looking at the games again and again. */
export class Lateness {
  readonly #settings = new Map<string, Setting[]>();
  #open: string[] = [];
  #lookedAt = 0;

  look(games: LiveGame[], now: number): void {
    const running = games.filter(({ status }) => status === "running");
    for (const { id, turn, nextTurnAt } of running) {
      const settings = this.#settings.get(keyOf(id, turn)) ?? [];
      const at = nextTurnAt.getTime();
      if (settings.at(-1)?.at !== at) settings.push({ at, setAfter: settings.length > 0 ? this.#lookedAt : 0 });
      this.#settings.set(keyOf(id, turn), settings);
    }
    this.#open = running.map(({ id, turn }) => keyOf(id, turn));
    this.#lookedAt = now;
  }

  /** Each turn's time and delay. One that has been waiting for more than `graceMs` counts with its wait so far. */
  turns(begun: Begun[], graceMs: number): { due: number; lateMs: number }[] {
    const beganAt = new Map(begun.map(({ gameId, turn, at }) => [keyOf(gameId, turn), at]));
    const played = [...beganAt].flatMap(([key, at]) => {
      // The campfire sets a turn's time again once it has begun.
      const setting = this.#settings.get(key)?.findLast((setting) => setting.at <= at);
      return setting ? { due: dueOf(setting), lateMs: Math.max(0, at - dueOf(setting)) } : [];
    });
    const waiting = this.#open.flatMap((key) => {
      const setting = beganAt.has(key) ? undefined : this.#settings.get(key)?.at(-1);
      return setting ? { due: dueOf(setting), lateMs: this.#lookedAt - dueOf(setting) } : [];
    });
    return [...played, ...waiting.filter(({ lateMs }) => lateMs > graceMs)];
  }
}

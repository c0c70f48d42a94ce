import { setTimeout as sleep } from "node:timers/promises";
import type { Chance } from "../../src/engine/chance.js";
import type { Channel, Discord, Member } from "../../test/support/discord/index.js";
import type { LiveGame } from "./lateness.js";

export interface Habits {
  games: number;
  pace: number;
  /** A second, in all servers together, apart from starts, stops and players' plans. */
  commands: number;
  /** The share of games that a member joins. */
  players: number;
  /** Hosts stop each game after a random number of turns, up to this. */
  turns?: number;
}

type Values = Record<string, string | number>;

interface Table {
  channel: Channel;
  host: Member;
  member: Member;
  /** Not before this is a game started here. */
  freeAt: number;
  lastTurn: number;
  playing: boolean;
  plannedTurn: number;
}

const PATIENCE = { timeoutMs: 60_000 };
/** Time for a command to show in the database. */
const REST_MS = 3000;
const MIX: [weight: number, who: "host" | "member", command: string, values?: Values][] = [
  [7, "member", "status"],
  [5, "member", "map"],
  [2, "member", "recap"],
  [1, "member", "reputation"],
  [1, "member", "alliances"],
  [1, "member", "help"],
  [2, "host", "broadcast", { text: "A ship has been seen to the north" }],
  [1, "host", "storm"],
];
const DECK = MIX.flatMap(([weight, ...command]) => Array.from({ length: weight }, () => command));

/** The people, in one server for each game. Nobody waits for anybody else's answer. */
export class Members {
  readonly #tables: Table[];
  unanswered = 0;
  /** Replies that say that the bot itself failed. */
  failed = 0;

  constructor(
    discord: Discord,
    private readonly chance: Chance,
    private readonly habits: Habits,
  ) {
    this.#tables = Array.from({ length: habits.games }, (_, index) => {
      const guild = discord.addGuild(`Server ${index + 1}`);
      const people = { host: guild.addMember("Hana", { manageServer: true }), member: guild.addMember("Milo") };
      const channel = guild.addChannel("island");
      return { ...people, channel, freeAt: Infinity, lastTurn: Infinity, playing: false, plannedTurn: 0 };
    });
  }

  /** Starts the first games, spread evenly over this time. */
  arrive(overMs: number): void {
    for (const [index, table] of this.#tables.entries())
      void sleep((index * overMs) / this.#tables.length, undefined, { ref: false }).then(() => this.#start(table));
  }

  /** What they do in the next second. */
  act(games: LiveGame[]): void {
    const { chance, habits } = this;
    const byChannel = new Map(games.map((game) => [game.channelId, game]));
    for (const table of this.#tables.filter(({ freeAt }) => freeAt <= Date.now())) {
      const game = byChannel.get(table.channel.id);
      if (!game) void this.#start(table);
      else if (game.turn > table.lastTurn) void this.#manage(table, "island stop");
      else if (table.playing && table.plannedTurn < game.turn) void this.#plan(table, game.turn);
      else if (chance.odds(habits.commands / habits.games)) void this.#browse(table);
    }
  }

  async #start(table: Table): Promise<void> {
    const { chance, habits } = this;
    table.lastTurn = habits.turns ? chance.between(1, habits.turns) : Infinity;
    table.plannedTurn = 0;
    table.playing = chance.odds(habits.players);
    await this.#manage(table, "island start", { agents: 4, pace: habits.pace, seed: chance.between(0, 999_999) });
    if (table.playing) await this.#send(table, "member", "join");
  }

  async #manage(table: Table, command: string, values?: Values): Promise<void> {
    table.freeAt = Infinity;
    await this.#send(table, "host", command, values);
    table.freeAt = Date.now() + REST_MS;
  }

  async #plan(table: Table, turn: number): Promise<void> {
    table.plannedTurn = turn;
    await this.#within(this.habits.pace * 0.8);
    await this.#send(table, "member", "me");
    await this.#send(table, "member", "act", { text: "go grove, gather food" });
  }

  async #browse(table: Table): Promise<void> {
    await this.#within(1);
    await this.#send(table, ...this.chance.pick(DECK));
  }

  #within(seconds: number): Promise<void> {
    return sleep(this.chance.fraction() * seconds * 1000, undefined, { ref: false });
  }

  async #send(table: Table, who: "host" | "member", command: string, values?: Values): Promise<void> {
    try {
      const { text } = await table[who].command(table.channel, command, values, PATIENCE);
      if (text.includes("The operator's log") || text.includes("failed inside the bot")) this.failed++;
    } catch {
      this.unanswered++;
    }
  }
}

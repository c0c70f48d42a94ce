import type { Chance } from "../../src/engine/chance.js";
import type { Channel, Discord, Member } from "../../test/support/discord/index.js";
import type { Books } from "./books.js";

/** A command that a dead bot never answers is given up on. */
const WAITING = { timeoutMs: 10_000 };
/** A game that has ended is not paused for a lost permission, so meddling keeps to the early turns. */
const MEDDLING_UNTIL_TURN = 6;

export interface Table {
  channel: Channel;
  host: Member;
  /** Its webhooks get deleted. */
  unruly: boolean;
  /** How many starts the bot has said were done. */
  started: number;
  denied: boolean;
  busy: boolean;
}

export interface Broadcast {
  text: string;
  sent: number;
  acknowledged: number;
}

/** The people: they keep a game going in each channel, make announcements, and delete or forbid things. */
export class Hosts {
  readonly tables: Table[];
  readonly broadcasts: Broadcast[] = [];
  meddlings = 0;

  constructor(
    private readonly discord: Discord,
    private readonly books: Books,
    private readonly chance: Chance,
    channels: number,
    readonly mostTurns = Infinity,
  ) {
    this.tables = Array.from({ length: channels }, (_, index) => {
      const guild = discord.addGuild(`Server ${index + 1}`);
      const host = guild.addMember("Hana", { manageServer: true });
      const channel = guild.addChannel(`island-${index + 1}`);
      return { channel, host, unruly: index % 4 === 3, started: 0, denied: false, busy: false };
    });
  }

  /** Commands to a bot that has died will never be answered. */
  stopWaiting(): void {
    for (const table of this.tables) table.busy = false;
  }

  /** One round, which waits for no answer. Unless `lively`, they only see their games through. */
  async act(lively: boolean): Promise<void> {
    const { chance } = this;
    const meddlingUntil = Math.min(MEDDLING_UNTIL_TURN, this.mostTurns - 1);
    const games = await this.books.games();
    for (const table of this.tables.filter(({ busy }) => !busy)) {
      const game = games.findLast(({ channelId }) => channelId === table.channel.id);
      if (table.denied && game?.status === "paused") {
        table.channel.allowBot("SendMessages");
        table.denied = false;
      }
      if (!game || (lively && game.status === "ended")) this.#start(table);
      else if (game.status === "paused") this.#command(table, "island resume");
      else if (game.status === "running" && game.turn > this.mostTurns) this.#command(table, "island stop");
      else if (lively && chance.odds(0.03)) this.#broadcast(table);
      else if (lively && game.turn > 1 && game.turn < meddlingUntil && chance.odds(0.02)) this.#meddle(table);
    }
  }

  #start(table: Table): void {
    const options = { agents: 3, pace: 1, seed: this.chance.between(0, 999_999) };
    this.#command(table, "island start", options, (reply) => {
      if (reply.includes("The game has begun")) table.started++;
    });
  }

  /** Half are made twice, so that some posts are the same as the one before. */
  #broadcast(table: Table): void {
    const broadcast = { text: `Notice ${this.broadcasts.length + 1} of the day`, sent: 0, acknowledged: 0 };
    this.broadcasts.push(broadcast);
    for (const times = this.chance.between(1, 2); broadcast.sent < times; broadcast.sent++) {
      this.#command(table, "broadcast", { text: broadcast.text }, (reply) => {
        if (reply.includes("Announced")) broadcast.acknowledged++;
      });
    }
  }

  #meddle(table: Table): void {
    const { channel } = table;
    const [board] = channel.pins;
    this.meddlings++;
    if (table.unruly) channel.deleteWebhooks();
    else if (this.chance.odds(0.2)) this.discord.dropSockets({ code: 4000 });
    else if (board && !board.text.includes("the end") && this.chance.odds(0.5)) channel.deleteMessage(board);
    else {
      channel.denyBot("SendMessages");
      table.denied = true;
    }
  }

  #command(table: Table, name: string, values: Record<string, string | number> = {}, heard?: (reply: string) => void) {
    table.busy = true;
    table.host.command(table.channel, name, values, WAITING).then(
      ({ text }) => {
        table.busy = false;
        heard?.(text);
      },
      () => {
        table.busy = false;
      },
    );
  }
}

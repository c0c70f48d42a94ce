import type { Channel, Member, Message } from "../../test/support/discord/index.js";

export interface Seen {
  /** The turn that was being played when it was posted, or 0 before the first. */
  turn: number;
  message: Message;
  /** The data URI that its webhook held at the time. */
  avatar?: string;
  /** For a private answer: what the member did to get it. */
  cause?: string;
}

/** Keeps what Discord does not: the turn of each post, private answers as first shown, and the pins of each turn. */
export class Witness {
  turn = 0;
  readonly seen: Seen[] = [];
  readonly pins = new Map<number, { at: number; messages: Message[] }>();
  readonly violations: string[] = [];
  readonly #known = new Set<string>();

  constructor(
    readonly channel: Channel,
    readonly members: Member[],
    readonly now: () => number,
  ) {}

  look(): void {
    const { channel, turn } = this;
    for (const message of [channel, ...channel.threads].flatMap(({ messages }) => messages)) {
      if (this.#known.has(message.id)) continue;
      this.#known.add(message.id);
      const avatar = channel.webhooks.find(({ id }) => id === message.webhookId)?.avatar ?? undefined;
      this.seen.push({ turn, message, avatar });
    }
    this.pins.set(turn, { at: this.now(), messages: channel.pins.map((message) => message.snapshot()) });
  }

  answered(message: Message, cause: string): void {
    this.look();
    this.seen.push({ turn: this.turn, message: message.snapshot(), cause });
  }

  /** What a reader who scrolls back finds: public posts as last edited. */
  in({ id }: Channel, from = 0, to = Infinity): Seen[] {
    return this.seen.filter(
      ({ turn, message }) => message.channelId === id && !message.deleted && turn >= from && turn <= to,
    );
  }

  nameOf(id: string): string | undefined {
    return [...this.members, this.channel, ...this.channel.threads].find((named) => named.id === id)?.name;
  }
}

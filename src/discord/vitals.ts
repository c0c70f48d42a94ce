import { type Client, RESTEvents, SnowflakeUtil } from "discord.js";

const CALLBACK = /^\/interactions\/(\d+)\/[^/]+\/callback/;

/** What monitoring may know of the connection. */
export class Vitals {
  constructor(
    private readonly client: Client,
    private readonly isOnline: () => boolean,
  ) {}

  /** The client stays "ready" while a shard reconnects. */
  isConnected(): boolean {
    return this.client.isReady() && this.isOnline();
  }

  /** Timed from the interaction's id, as Discord's three seconds are, so a wait for a busy event loop counts too. */
  onAcknowledgement(listener: (seconds: number, accepted: boolean) => void): void {
    this.client.rest.on(RESTEvents.Response, ({ path }, { ok }) => {
      const id = CALLBACK.exec(path)?.[1];
      if (id) listener(Math.max(0, Date.now() - SnowflakeUtil.timestampFrom(id)) / 1000, ok);
    });
  }
}

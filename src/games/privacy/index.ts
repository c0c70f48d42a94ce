import type { Desk } from "../desk.js";

export type PrivacyOptions = object;

/** Members' and servers' rights over what is stored about them. */
export class Privacy {
  constructor(
    readonly desk: Desk,
    readonly options: PrivacyOptions = {},
  ) {}

  async start(): Promise<void> {}

  async stop(): Promise<void> {}

  /** At log-in: the servers that the bot is in. Any other has removed it meanwhile. */
  async inServers(_serverIds: string[]): Promise<void> {}

  async addedTo(_serverId: string): Promise<void> {}

  async removedFrom(_serverId: string): Promise<void> {}
}

import type { Server } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

export class ServerStore {
  constructor(private readonly database: Database) {}

  async of(serverId: string): Promise<Server> {
    const chosen = await this.database.server.findUnique({ where: { serverId } });
    return chosen ?? { serverId, hostRoleId: null, timeZone: "UTC" };
  }

  async choose(serverId: string, choice: Partial<Omit<Server, "serverId">>): Promise<void> {
    await this.database.server.upsert({ where: { serverId }, create: { serverId, ...choice }, update: choice });
  }
}

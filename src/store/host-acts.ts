import type { HostAct } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

export class HostActStore {
  constructor(private readonly database: Database) {}

  async add(act: Omit<HostAct, "id" | "step">): Promise<void> {
    await this.database.hostAct.create({ data: act });
  }

  /** Oldest first. */
  ofGame(gameId: string): Promise<HostAct[]> {
    return this.database.hostAct.findMany({ where: { gameId }, orderBy: { id: "asc" } });
  }
}

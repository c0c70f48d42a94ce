import type { Game } from "../generated/prisma/client.js";

/** The games that one process looks after by the clock. Others may share the database. */
export interface Scope extends Partial<Pick<Game, "platform" | "channelId">> {
  /** Without it, every server is this process's. */
  hasServer?: (serverId: string) => boolean;
}

/** The part of a scope that a query can ask for. Its rows must then pass `isWithin`. */
export const columnsOf = ({ hasServer: _, ...columns }: Scope): Omit<Scope, "hasServer"> => columns;

export const isWithin = ({ hasServer }: Scope, { serverId }: { serverId: string }): boolean =>
  hasServer?.(serverId) ?? true;

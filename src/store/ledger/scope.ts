import { namerOf } from "../../engine/draft.js";
import type { GameEvent, Namer } from "../../engine/events.js";
import type { Game, Prisma } from "../../generated/prisma/client.js";
import type { Transaction } from "../database.js";
import { isOpen } from "../secrecy.js";

/** Writes the rows, if any, that an event stands for. */
export type Clerk = (tx: Transaction, gameId: string, event: GameEvent) => Promise<void>;

/** Which games a list covers, who reads it and, if it is about one person, whom. A server's leaves forks out. */
export interface Scope {
  games: Pick<Game, "id"> | (Pick<Game, "platform" | "serverId"> & { forkOf: null });
  userId: string;
  person?: string;
}

export interface Window {
  skip: number;
  take: number;
}

export interface Page<Row> {
  rows: Row[];
  /** Of the whole list, as this reader may see it. */
  total: number;
}

/** The game that a row belongs to. */
export interface Origin {
  id: string;
  /** Whether its secrets may be shown. */
  open: boolean;
  over: boolean;
  name: Namer;
  /** The character that the reader plays in it. */
  reader: string | undefined;
}

export const spansGames = ({ games }: Scope): boolean => !("id" in games);

export const shortId = (gameId: string): string => gameId.slice(0, 6);

export const NEWEST_GAME = [{ game: { createdAt: "desc" } }, { gameId: "desc" }] as const;
export const NEWEST = [...NEWEST_GAME, { eventNumber: "desc" } as const];

export const WITH_ORIGIN = {
  game: {
    select: {
      id: true,
      sealed: true,
      status: true,
      characters: { select: { actor: true, name: true, userId: true }, orderBy: { actor: "asc" } },
    },
  },
} as const;

export function originOf(game: Prisma.GameGetPayload<typeof WITH_ORIGIN.game>, { userId }: Scope): Origin {
  return {
    id: game.id,
    open: isOpen(game),
    over: game.status === "ended",
    name: namerOf(Object.fromEntries(game.characters.map(({ actor, name }) => [actor, name]))),
    reader: game.characters.find((character) => character.userId === userId)?.actor,
  };
}

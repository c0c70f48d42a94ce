import type { Game, Prisma } from "../generated/prisma/client.js";

/** Whether a game's secrets may be shown. They are kept from when a human joins until the game is over. */
export const isOpen = ({ sealed, status }: Pick<Game, "sealed" | "status">): boolean => !sealed || status === "ended";

/** The same rule, for a query. */
export const OPEN: Prisma.GameWhereInput = { OR: [{ sealed: false }, { status: "ended" }] };

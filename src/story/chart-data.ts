import { z } from "zod";

const Cell = z.object({ symbol: z.string(), icon: z.string(), colour: z.string() });
export type Cell = z.infer<typeof Cell>;

/** A map as plain data, which holds only what its reader may see. */
export const Chart = z.object({ rows: z.array(z.array(Cell)), legend: z.array(Cell.extend({ label: z.string() })) });
export type Chart = z.infer<typeof Chart>;

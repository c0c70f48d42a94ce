/** Milliseconds to wait for anything. It is there to end a hang, so it is far beyond what a busy machine needs. */
export const PATIENCE = 600_000;

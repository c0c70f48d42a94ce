/** Discord resets a bot's token once it has used up a day's logins. */
const SPARING_BELOW = 500;

/**
 * How long to wait before logging in. A bot that keeps restarting spreads the starts it has left over the day.
 * Each shard takes a login. Those of other processes count too, since whatever restarts this one may restart them.
 */
export function loginDelayMs(
  { remaining, reset_after }: { remaining: number; reset_after: number },
  shardCount = 1,
): number {
  if (remaining >= Math.max(SPARING_BELOW, 2 * shardCount)) return 0;
  return Math.ceil(reset_after / Math.max(1, Math.floor(remaining / shardCount)));
}

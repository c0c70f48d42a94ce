/** Discord resets a bot's token once it has used up a day's logins. */
const SPARING_BELOW = 500;

/** How long to wait before logging in. A bot that keeps restarting spreads the logins it has left over the day. */
export function loginDelayMs({ remaining, reset_after }: { remaining: number; reset_after: number }): number {
  return remaining >= SPARING_BELOW ? 0 : Math.ceil(reset_after / Math.max(1, remaining));
}

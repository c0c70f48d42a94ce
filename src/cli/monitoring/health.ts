import type { Store } from "../../store/index.js";
import { ifAnswered } from "./patience.js";

/** The sweep runs every second, and a busy machine drops a few. */
const SWEEP_SILENCE_MS = 30_000;

export type Checks = Record<"gateway" | "database" | "sweep", boolean>;

export function watchHealth(
  { census, games, availability }: Store,
  isConnected: () => boolean,
  now: () => Date,
): () => Promise<Checks> {
  let sweptAt = Number.NEGATIVE_INFINITY;
  // A sweep ends only with the turns that it began, so the sign of life is that it got its list of due games.
  const needingWork = games.needingWork.bind(games);
  games.needingWork = async (...query) => {
    const due = await needingWork(...query);
    sweptAt = now().getTime();
    return due;
  };

  return async () => ({
    gateway: isConnected(),
    database: availability.isUp && ((await ifAnswered(() => census.ping().then(() => true))) ?? false),
    sweep: now().getTime() - sweptAt < SWEEP_SILENCE_MS,
  });
}

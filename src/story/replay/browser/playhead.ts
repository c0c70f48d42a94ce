import { useEffect, useState } from "preact/hooks";
import { LAST_TURN, turnAt } from "./game.js";

const SPEEDS = [1, 2, 4];
const LEAST_MS = 2000;
const MOST_MS = 9000;
const MS_PER_LETTER = 20;

export interface Playhead {
  turn: number;
  /** The event that was jumped to. A new object for each jump. */
  target?: { id: number };
  playing: boolean;
  speed: number;
  /** Goes to a turn, and stops there. */
  seek(turn: number, id?: number): void;
  step(by: number): void;
  toggle(): void;
  pause(): void;
  hasten(): void;
}

/** A turn with more talk stays longer. */
function dwell(turn: number): number {
  const letters = turnAt(turn).beats.reduce((sum, beat) => sum + (beat.kind === "line" ? beat.say.length : 0), 0);
  return Math.min(MOST_MS, LEAST_MS + letters * MS_PER_LETTER);
}

const within = (turn: number): number => Math.max(0, Math.min(LAST_TURN, turn));
const linkedTurn = (): number => within(Number(/^#turn-(\d+)$/.exec(location.hash)?.[1] ?? 0));

export function usePlayhead(): Playhead {
  type Place = Pick<Playhead, "turn" | "target" | "playing">;
  const [place, setPlace] = useState<Place>({ turn: linkedTurn(), playing: false });
  const [speed, setSpeed] = useState(1);
  const rolling = (turn: number): Place => ({ turn: within(turn), playing: turn < LAST_TURN });

  useEffect(() => {
    if (!place.playing) return;
    const advance = (now: Place): Place => (now.playing ? rolling(now.turn + 1) : now);
    const timer = setTimeout(() => setPlace(advance), dwell(place.turn) / speed);
    return () => clearTimeout(timer);
  }, [place, speed]);

  useEffect(() => {
    const follow = (): void => setPlace({ turn: linkedTurn(), playing: false });
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return {
    ...place,
    speed,
    seek: (turn, id) => setPlace({ turn: within(turn), target: id === undefined ? undefined : { id }, playing: false }),
    step: (by) => setPlace(({ turn }) => ({ turn: within(turn + by), playing: false })),
    toggle: () =>
      setPlace(({ turn, playing }) => (playing ? { turn, playing: false } : rolling(turn < LAST_TURN ? turn + 1 : 0))),
    pause: () => setPlace((now) => ({ ...now, playing: false })),
    hasten: () => setSpeed((now) => SPEEDS[SPEEDS.indexOf(now) + 1] ?? 1),
  };
}

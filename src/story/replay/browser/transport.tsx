import type { JSX } from "preact";
import type { Flag } from "../data.js";
import { LAST_TURN, turnName } from "./game.js";
import { momentsOf, nextMoment } from "./moments.js";
import type { Playhead } from "./playhead.js";

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  back: "M15.5 4.5 8 12l7.5 7.5 1.8-1.8-5.7-5.7 5.7-5.7z",
  next: "M8.5 4.5 16 12l-7.5 7.5-1.8-1.8 5.7-5.7-5.7-5.7z",
};

const JUMPS: { kind: Flag["kind"]; label: string }[] = [
  { kind: "lie", label: "Next lie" },
  { kind: "broken", label: "Next broken promise" },
];

function Key(props: { icon: keyof typeof ICONS; label: string; class: string; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={`key ${props.class}`}
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}

export function Transport({ playhead }: { playhead: Playhead }): JSX.Element {
  const { turn, target, playing, speed } = playhead;
  const along = (at: number): string => `${(100 * at) / Math.max(1, LAST_TURN)}%`;
  const jumps = JUMPS.flatMap((jump) => {
    const next = nextMoment(jump.kind, turn, target?.id);
    return next ? { ...jump, next } : [];
  });
  return (
    <section class="transport" aria-label="Playback">
      <Key
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        class="play"
        onClick={playhead.toggle}
      />
      <Key icon="back" label="Previous turn" class="back" onClick={() => playhead.step(-1)} />
      <div class="timeline" style={{ "--played": along(turn) }}>
        <div class="pins" aria-hidden="true">
          {JUMPS.flatMap(({ kind }) =>
            momentsOf(kind).map(({ turn: at, item }) => (
              <i key={item.id} class={`pin ${kind}`} style={{ left: along(at) }} />
            )),
          )}
        </div>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={`${turnName(turn)} of ${LAST_TURN}`}
          min={0}
          max={LAST_TURN}
          value={turn}
          onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Key icon="next" label="Next turn" class="next" onClick={() => playhead.step(1)} />
      <div class="extras">
        <output aria-live={playing ? "off" : "polite"} aria-label="Turn shown">
          <b>{turn}</b>/{LAST_TURN}
        </output>
        <button type="button" class="speed" aria-label={`Speed ${speed}×`} title="Speed" onClick={playhead.hasten}>
          {speed}×
        </button>
        {jumps.map(({ kind, label, next }) => (
          <button type="button" key={kind} class="jump" onClick={() => playhead.seek(next.turn, next.item.id)}>
            <i class={`pin ${kind}`} />
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

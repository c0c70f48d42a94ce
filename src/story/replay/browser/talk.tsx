import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Beat, Flag, Item, Line } from "../data.js";
import { Face } from "./face.js";
import { Fold } from "./fold.js";
import { castAt, game, LAST_TURN, nameOf, personOf, turnAt, turnName } from "./game.js";
import type { Playhead } from "./playhead.js";

const MOST_THOUGHTS = 8;

export type Seek = Playhead["seek"];

function Stamp({ flag: { kind, label, link }, seek }: { flag: Flag; seek: Seek }): JSX.Element {
  return (
    <span class="stamps">
      <mark class={`stamp ${kind}`}>{label}</mark>
      {link && (
        <button type="button" class="link" onClick={() => seek(link.turn, link.id)}>
          {link.label}
        </button>
      )}
    </span>
  );
}

export function Told(props: { item: Item; class: string; lang?: string; seek: Seek }): JSX.Element {
  const { id, icon, text, whisper, flag } = props.item;
  return (
    <div class={`told ${props.class} ${flag?.kind ?? ""} ${whisper ? "whisper" : ""}`} data-event={id} tabIndex={-1}>
      <span class="icon" aria-hidden="true">
        {icon}
      </span>
      <p>
        {text}
        {whisper && (
          <q lang={props.lang} dir="auto">
            {whisper}
          </q>
        )}
        {flag && <Stamp flag={flag} seek={props.seek} />}
      </p>
    </div>
  );
}

const isThought = (beat: Beat): boolean => beat.kind === "line" && !beat.say && beat.deeds.length === 0;

export function Spoken({ line, seek }: { line: Line; seek: Seek }): JSX.Element {
  const { who, by, lang, say, thought, expect, deeds } = line;
  const isSilent = isThought(line);
  return (
    <article class={isSilent ? "line silent" : "line"} style={{ "--own": personOf(who).colour }}>
      <Face who={who} />
      <h3>
        <bdi>{nameOf(who)}</bdi> <small>{by}</small>
      </h3>
      <div class="aloud">
        {say && (
          <p class="say" lang={lang} dir="auto">
            {say}
          </p>
        )}
        {deeds.map((deed) => (
          <Told key={deed.id} item={deed} class="deed" lang={lang} seek={seek} />
        ))}
        {isSilent && <p class="nothing">says nothing</p>}
      </div>
      {(thought || expect) && (
        <div class="thought">
          {thought && (
            <p>
              <small>Thinks</small>{" "}
              <span lang={lang} dir="auto">
                {thought}
              </span>
            </p>
          )}
          {expect && (
            <p>
              <small>Expects</small>{" "}
              <span lang={lang} dir="auto">
                {expect}
              </span>
            </p>
          )}
        </div>
      )}
    </article>
  );
}

function Happening({ beat, seek }: { beat: Beat; seek: Seek }): JSX.Element {
  if (beat.kind === "line") return <Spoken line={beat} seek={seek} />;
  if (beat.kind === "news") return <Told item={beat} class={beat.tone} seek={seek} />;
  if (beat.kind === "notice") return <p class="notice">{beat.text}</p>;
  return (
    <Fold count={beat.days.length} label={`What ${beat.days.length} ${game.traits.people} did`}>
      <ul class="work">
        {beat.days.map(({ who, text }) => (
          <li key={who}>
            <Face who={who} />
            <p>
              <bdi>{nameOf(who)}</bdi> {text}
            </p>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function Opening(): JSX.Element {
  return (
    <div class="opening">
      <p class="premise" dir="auto">
        {game.premise}
      </p>
      <ul class="billing">
        {castAt(0).map((who) => (
          <li key={who}>
            <Face who={who} />
            <p>
              <bdi>{nameOf(who)}</bdi> <small>{personOf(who).mind}</small>
              <span>{personOf(who).tagline}</span>
            </p>
          </li>
        ))}
      </ul>
      <p class="hint">
        Press play, or drag the slider.<span class="keys"> The arrow keys change the turn, and space plays.</span>
      </p>
    </div>
  );
}

export function Talk(props: { playhead: Playhead; seek: Seek; onResult(): void }): JSX.Element {
  const { turn, target } = props.playhead;
  const panel = useRef<HTMLElement>(null);
  const { beats } = turnAt(turn);
  // In a crowd, those who only think would bury those who speak.
  const thoughts = beats.filter(isThought);
  const apart = thoughts.length > MOST_THOUGHTS ? thoughts : [];
  // Measured before the new turn is drawn, since that changes the panel's height.
  const { top = 0, bottom = 0 } = panel.current?.getBoundingClientRect() ?? {};
  const wasReading = top < 0 && bottom > innerHeight / 3;

  useLayoutEffect(() => {
    const here = panel.current;
    const found = target && here?.querySelector<HTMLElement>(`[data-event="${target.id}"]`);
    if (found) {
      found.classList.add("found");
      found.scrollIntoView({ block: "center" });
      // The button that led here has gone with its turn, unless it is one of the player's own.
      if (document.activeElement === document.body) found.focus({ preventScroll: true });
      return () => found.classList.remove("found");
    }
    here?.scrollTo(0, 0);
    // On a phone the page scrolls, and a reader deep in one turn wants the top of the next.
    if (wasReading) here?.scrollIntoView();
    return undefined;
  }, [turn, target]);

  return (
    <section class="panel talk" aria-labelledby="turn" ref={panel}>
      <h2 id="turn">{turnName(turn)}</h2>
      <div class="beats" key={turn}>
        {turn === 0 && <Opening />}
        {beats
          .filter((beat) => !apart.includes(beat))
          .map((beat, index) => (
            <Happening key={index} beat={beat} seek={props.seek} />
          ))}
        <Fold count={apart.length} most={MOST_THOUGHTS} label={`What ${apart.length} thought in silence`}>
          {apart.map((beat, index) => (
            <Happening key={index} beat={beat} seek={props.seek} />
          ))}
        </Fold>
        {turn > 0 && beats.length === 0 && <p class="notice">There is nothing to show for this turn.</p>}
        {turn === LAST_TURN && (
          <div class="curtain">
            <p>{game.ending?.verdict ?? "The game is not over. This is as far as it has gone."}</p>
            {game.ending && (
              <button type="button" onClick={props.onResult}>
                {game.traits.rafts ? "See the scores" : "See the result"}
              </button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}

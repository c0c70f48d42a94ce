import { Fragment, type JSX } from "preact";
import type { Flag } from "../data.js";
import { Face } from "./face.js";
import { counted, game, LAST_TURN, nameOf, turnName } from "./game.js";
import { momentsOf } from "./moments.js";
import { type Seek, Spoken, Told } from "./talk.js";

function GoTo({ turn, id, seek }: { turn: number; id?: number; seek: Seek }): JSX.Element {
  return (
    <button
      type="button"
      class="goto"
      aria-label={`Go to ${turnName(turn).toLowerCase()}`}
      onClick={() => seek(turn, id)}
    >
      {turnName(turn)}
    </button>
  );
}

function Moments(props: { title: string; kind: Flag["kind"]; none: string; seek: Seek }): JSX.Element {
  const { title, kind, none, seek } = props;
  const moments = momentsOf(kind);
  return (
    <section class="panel">
      <h2>
        {title} <small>{moments.length}</small>
      </h2>
      {moments.length === 0 && <p class="hint">{none}</p>}
      {moments.map(({ turn, item, line }) => (
        <div class="entry" key={item.id}>
          <GoTo turn={turn} id={item.id} seek={seek} />
          {line ? (
            <Spoken line={{ ...line, deeds: [item] }} seek={seek} />
          ) : (
            <Told item={item} class="news" seek={seek} />
          )}
        </div>
      ))}
    </section>
  );
}

export function Lies({ seek }: { seek: Seek }): JSX.Element {
  const noLies = game.open ? "No claim was judged a lie." : "Until the game is over, only exposed lies are shown.";
  const noneBroken = game.open ? "No promise was broken." : "No promise has been broken in public.";
  return (
    <>
      <Moments title="Lies" kind="lie" none={noLies} seek={seek} />
      {momentsOf("exposed").length > 0 && <Moments title="Lies exposed" kind="exposed" none="" seek={seek} />}
      <Moments title="Broken promises" kind="broken" none={noneBroken} seek={seek} />
    </>
  );
}

export function HostLog({ seek }: { seek: Seek }): JSX.Element {
  const turns = game.turns
    .map(({ beats }, turn) => ({
      turn,
      acts: beats.flatMap((beat) => (beat.kind === "news" && beat.tone === "host" ? beat : [])),
    }))
    .filter(({ acts }) => acts.length > 0);
  return (
    <section class="panel">
      <h2>What the host did</h2>
      {!game.open && <p class="hint">Until the game is over, only what the host said to everyone is shown.</p>}
      {game.open && turns.length === 0 && <p class="hint">The host used no power.</p>}
      {turns.map(({ turn, acts }) => (
        <div class="entry" key={turn}>
          <GoTo turn={turn} id={acts[0]?.id} seek={seek} />
          <div class="beats">
            {acts.map((act, index) => (
              <Told key={index} item={act} class="host" seek={seek} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function Result(): JSX.Element {
  const { ending } = game;
  if (!ending) {
    return (
      <section class="panel">
        <h2>No result yet</h2>
        <p class="hint">The game is not over: it has reached turn {LAST_TURN}.</p>
      </section>
    );
  }
  return (
    <>
      <section class="panel result">
        <div class={ending.winners.length > 6 ? "podium crowded" : "podium"}>
          {ending.winners.map((who) => (
            <Face key={who} who={who} />
          ))}
          <h2>{ending.verdict}</h2>
          {ending.details.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p>The game ended on turn {LAST_TURN}.</p>
        </div>
        <ol class="billing">
          {ending.scores.map(({ who, points, fate }) => (
            <li key={who}>
              <Face who={who} />
              <p>
                <bdi>{nameOf(who)}</bdi> <small>{game.cast[who]?.mind}</small>
                <span>{fate}</span>
              </p>
              {points !== undefined && <b>{counted(points, "point")}</b>}
            </li>
          ))}
        </ol>
      </section>
      {ending.highlights.map(({ title, lines }) => (
        <section class="panel" key={title}>
          <h2>{title}</h2>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      ))}
    </>
  );
}

export function Credits(): JSX.Element {
  const { cast, cost, imprint } = game;
  const number = (value: number): string => value.toLocaleString("en-GB");
  return (
    <>
      <section class="panel">
        <h2>Who played</h2>
        <ul class="billing">
          {cast.map(({ name, mind, tagline, plans }, who) => (
            <li key={who}>
              <Face who={who} />
              <p>
                <bdi>{name}</bdi> <small>{mind}</small>
                <span>{tagline}</span>
                {plans.some(({ by }) => by !== mind) && (
                  <span>Turns planned: {plans.map(({ by, count }) => `${count} by ${by}`).join(", ")}</span>
                )}
              </p>
            </li>
          ))}
        </ul>
        <p class="hint">
          Each line in the story says who made it. Whatever is marked scripted followed fixed rules: no language model
          wrote it.
        </p>
      </section>
      <section class="panel">
        <h2>Cost</h2>
        <p class="total">{cost.total}</p>
        <dl class="bill">
          {cost.models.map(({ model, calls, estimated, input, output, cost: dollars }) => (
            <Fragment key={model}>
              <dt>{model}</dt>
              <dd class="dollars">{dollars}</dd>
              <dd>
                {counted(calls, "call")}
                {estimated > 0 && ` (${estimated} estimated)`}, {number(input)} tokens in and {number(output)} out
              </dd>
            </Fragment>
          ))}
        </dl>
      </section>
      <p class="hint">{imprint} Made with Castaways.</p>
    </>
  );
}

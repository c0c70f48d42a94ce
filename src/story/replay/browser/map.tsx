import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { raftSprite } from "../../pictures/mark-art.js";
import type { Frame, Island, RaftShown, Standing } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { Country, extentOf } from "./country.js";
import { Disc } from "./face.js";
import { nameOf, personOf, shortName, turnName } from "./game.js";
import { among, centreOf, huddle, mooring, moveTo, type Point, tileName } from "./geometry.js";
import { Land } from "./land.js";
import { Things, Washes } from "./things.js";

const TOKEN = 37;
const MOST_NAMED = 10;
const CROWD = 24;

function Raft({ raft, at }: { raft: RaftShown; at: Point }): JSX.Element {
  const shares = raft.parts.map(({ has, needs }) => Math.min(1, has / needs));
  const mean = (all: number[]): number => all.reduce((sum, share) => sum + share, 0) / (all.length || 1);
  const done = mean(shares);
  // The last part is the work, and the others are the materials.
  const sprite = raftSprite([mean(shares.slice(0, -1)), Number(raft.seats > 0), done]);
  return (
    <g class="raft" transform={moveTo(at)}>
      <title>{raft.name}</title>
      <image href={svgUrl(sprite)} x={-42} y={-56} width={84} height={84} />
      <rect class="track" x={-32} y={26} width={64} height={10} rx={5} />
      <rect class="progress" x={-32} y={26} width={64 * done} height={10} rx={5} />
    </g>
  );
}

/** Rafts and those who have sailed share the water off a beach. */
function berthOf(one: RaftShown | Standing, { rafts, people }: Frame, size: number): Point {
  return mooring(size, one.at, ...among(one, [...rafts, ...people.filter(({ state }) => state === "sailed")]));
}

function Token({ one, frame, size }: { one: Standing; frame: Frame; size: number }): JSX.Element {
  const afloat = one.state === "sailed";
  const ashore = frame.people.filter(({ state }) => state !== "sailed");
  const [index, count] = among(one, ashore);
  const { x, y, scale } = afloat ? { ...berthOf(one, frame, size), scale: 0.75 } : huddle(one.at, index, count);
  // On a large island a token outgrows its tile, to stay a face, unless it would hide the others.
  const zoom = Math.max(1, ashore.length > CROWD ? 0 : Math.min(1.5, size / 9), size / 14);
  // A name would lie across whoever stands on the tile below.
  const hasRoom = count === 1 && !ashore.some(({ at }) => at[0] === one.at[0] && at[1] === one.at[1] + 1);
  return (
    <g class={`token ${one.state}`} style={{ transform: `translate(${x}px, ${y}px) scale(${scale * zoom})` }}>
      <title>{nameOf(one.who)}</title>
      {afloat ? (
        <path class="log" d="M-50 26H50Q44 56 28 56H-28Q-44 56-50 26Z" />
      ) : (
        <ellipse class="shade" cy={TOKEN} rx={30} ry={10} />
      )}
      <Disc who={one.who} radius={TOKEN} />
      {hasRoom && !afloat && ashore.length <= MOST_NAMED && <text y={TOKEN + 29}>{shortName(one.who, 9)}</text>}
    </g>
  );
}

export function IslandMap({ island, frame, turn }: { island: Island; frame: Frame; turn: number }): JSX.Element {
  const [{ size }, { layout, winter }] = [island, frame];
  const whole = extentOf(island);
  const land = useMemo(
    () =>
      island.look === "island" ? (
        <Land island={island} layout={layout} />
      ) : (
        <Country island={island} layout={layout} winter={winter} />
      ),
    [island, layout, winter],
  );
  const places = frame.people.map(
    ({ who, at, state, detail }) => `${nameOf(who)}: ${state === "here" ? tileName(at) : detail}`,
  );
  return (
    <svg
      class={`map ${frame.weather ?? (frame.rain ? "warning" : "")}`}
      viewBox={Object.values(whole).join(" ")}
      role="img"
      aria-label={`The map. ${turnName(turn)}. ${places.join(". ")}.`}
    >
      <pattern id="rain" width="70" height="120" patternUnits="userSpaceOnUse" patternTransform="rotate(18)">
        <path d="M15 10v34M50 70v34" />
      </pattern>
      {land}
      <Washes things={frame.things} />
      <rect class="gloom" {...whole} />
      <g key={turn} class={frame.people.length > MOST_NAMED ? "trails faint" : "trails"}>
        {frame.people.map(({ who, trail }) => (
          <polyline
            key={who}
            stroke={personOf(who).colour}
            points={trail
              .map(centreOf)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
          />
        ))}
      </g>
      {frame.rafts.map((raft, index) => (
        <Raft key={index} raft={raft} at={berthOf(raft, frame, size)} />
      ))}
      {frame.people.map((one) => (
        <Token key={one.who} one={one} frame={frame} size={size} />
      ))}
      <Things things={frame.things} island={island} />
      {(frame.weather === "storm" || frame.rain) && <rect class="downpour" fill="url(#rain)" {...whole} />}
    </svg>
  );
}

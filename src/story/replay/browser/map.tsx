import { uniqBy } from "es-toolkit";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markArt, raftSprite } from "../../pictures/mark-art.js";
import type { Frame, Island, RaftShown, Spot, Standing } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { Country, extentOf } from "./country.js";
import { Disc } from "./face.js";
import { nameOf, personOf, shortName, turnName } from "./game.js";
import { centreOf, huddle, mooring, type Point, tileName } from "./geometry.js";
import { Land } from "./land.js";

const TOKEN = 37;
const MOST_NAMED = 10;

const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** One's place among those on the same tile, and how many they are. */
function among<T extends { at: Spot }>(one: T, all: T[]): [number, number] {
  const together = all.filter(({ at }) => tileName(at) === tileName(one.at));
  return [together.indexOf(one), together.length];
}

/** One of each kind on a tile is enough. The list under the map has them all. */
const distinct = (things: Frame["things"]): Frame["things"] => uniqBy(things, ({ at, icon }) => `${at} ${icon}`);

function Thing({ thing, at, zoom }: { thing: Frame["things"][number]; at: Point; zoom: number }): JSX.Element {
  const art = markArt(thing.icon);
  return (
    <g transform={`${moveTo(at)} scale(${zoom})`}>
      <title>{thing.label}</title>
      <rect class="badge" x={-31} y={-31} width={62} height={62} rx={16} />
      {art.icon === thing.icon ? (
        <image href={svgUrl(art.sprite)} x={-26} y={-26} width={52} height={52} />
      ) : (
        <text class="thing" y={14}>
          {thing.icon}
        </text>
      )}
    </g>
  );
}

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
  // On a large island a token outgrows its tile, to stay a face.
  const zoom = Math.max(1, Math.min(1.5, size / 9), size / 14);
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
      <rect class="gloom" {...whole} />
      <g key={turn} class="trails">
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
      {distinct(frame.things).map((thing, index, all) => {
        const { x, y } = centreOf(thing.at);
        return (
          <Thing
            key={index}
            thing={thing}
            zoom={Math.max(1, size / 16)}
            at={{ x: x + 24 - 44 * among(thing, all)[0], y: y - 24 }}
          />
        );
      })}
      {(frame.weather === "storm" || frame.rain) && <rect class="downpour" fill="url(#rain)" {...whole} />}
    </svg>
  );
}

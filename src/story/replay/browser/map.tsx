import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Island, RaftShown, Spot, Standing } from "../data.js";
import { Disc } from "./face.js";
import { nameOf, personOf, shortName, turnName } from "./game.js";
import { centreOf, huddle, mooring, type Point, SEA, TILE, tileName } from "./geometry.js";
import { Land } from "./land.js";

const TOKEN = 37;
const MOST_NAMED = 10;
const LOGS = 5;

const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** One's place among those on the same tile, and how many they are. */
function among<T extends { at: Spot }>(one: T, all: T[]): [number, number] {
  const together = all.filter(({ at }) => tileName(at) === tileName(one.at));
  return [together.indexOf(one), together.length];
}

/** It gains logs as it is stocked and built, and a sail once it has a seat. */
function Raft({ raft, at }: { raft: RaftShown; at: Point }): JSX.Element {
  const done = raft.parts.reduce((sum, { has, needs }) => sum + Math.min(1, has / needs), 0) / raft.parts.length;
  return (
    <g class="raft" transform={moveTo(at)}>
      <title>{raft.name}</title>
      {Array.from({ length: LOGS }, (_, log) => (
        <rect
          key={log}
          class={log < done * LOGS ? "log" : "log wanted"}
          x={-32 + 13 * log}
          y={-30}
          width={12}
          height={50}
          rx={6}
        />
      ))}
      {raft.seats > 0 && <path class="sail" d="M-4 6V-44Q22-28 28-4H-4" />}
      <rect class="track" x={-32} y={26} width={64} height={10} rx={5} />
      <rect class="progress" x={-32} y={26} width={64 * done} height={10} rx={5} />
    </g>
  );
}

function Token({ one, all, size }: { one: Standing; all: Standing[]; size: number }): JSX.Element {
  const afloat = one.state === "sailed";
  const [index, count] = among(
    one,
    all.filter(({ state }) => (state === "sailed") === afloat),
  );
  const { x, y, scale } = afloat
    ? { ...mooring(size, one.at, index, count, 62), scale: 0.75 }
    : huddle(one.at, index, count);
  return (
    <g class={`token ${one.state}`} style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
      <title>{nameOf(one.who)}</title>
      {afloat ? (
        <path class="log" d="M-50 26H50Q44 56 28 56H-28Q-44 56-50 26Z" />
      ) : (
        <ellipse class="shade" cy={TOKEN} rx={30} ry={10} />
      )}
      <Disc who={one.who} radius={TOKEN} />
      {count === 1 && !afloat && all.length <= MOST_NAMED && <text y={TOKEN + 29}>{shortName(one.who, 9)}</text>}
    </g>
  );
}

export function IslandMap({ island, frame, turn }: { island: Island; frame: Frame; turn: number }): JSX.Element {
  const { size } = island;
  const whole = { x: -SEA, y: -SEA, width: size * TILE + 2 * SEA, height: size * TILE + 2 * SEA };
  const land = useMemo(() => <Land island={island} layout={frame.layout} />, [island, frame.layout]);
  const places = frame.people.map(
    ({ who, at, state, detail }) => `${nameOf(who)}: ${state === "here" ? tileName(at) : detail}`,
  );
  return (
    <svg
      class={`map ${frame.weather}`}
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
      {frame.things.map(({ at, icon, label }, index) => (
        <text key={index} class="thing" x={centreOf(at).x + 28} y={centreOf(at).y + 42}>
          <title>{label}</title>
          {icon}
        </text>
      ))}
      {frame.rafts.map((raft, index) => (
        <Raft key={index} raft={raft} at={mooring(size, raft.at, ...among(raft, frame.rafts), 76)} />
      ))}
      {frame.people.map((one) => (
        <Token key={one.who} one={one} all={frame.people} size={size} />
      ))}
      {frame.weather === "storm" && <rect class="downpour" fill="url(#rain)" {...whole} />}
    </svg>
  );
}

import type { JSX } from "preact";
import type { Alliance, Who } from "../data.js";
import { Disc } from "./face.js";
import { nameOf, shortName } from "./game.js";
import type { Opinion } from "./opinions.js";

const REACH = 128;
const MOST_NAMED = 12;
const STRONGEST = 8;
const ALLIANCE_COLOURS = ["#e9a800", "#3f8cff", "#b06bff", "#13b5b1", "#ff7a3d", "#f062b5"];

export const allianceColour = (index: number): string => ALLIANCE_COLOURS[index % ALLIANCE_COLOURS.length] ?? "";

type Point = { x: number; y: number };
const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

function towards(from: Point, to: Point, length: number, sideways = 0): Point {
  const span = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / span, (to.y - from.y) / span];
  return { x: from.x + dx * length - dy * sideways, y: from.y + dy * length + dx * sideways };
}

/** It bows to one side, so that the opinion that comes back has room. */
function Arrow(props: { opinion: Opinion; from: Point; to: Point; radius: number }): JSX.Element {
  const { opinion, from, to, radius } = props;
  const strength = Math.min(STRONGEST, Math.abs(opinion.score)) / STRONGEST;
  const width = 1.2 + 3 * strength;
  const span = Math.hypot(to.x - from.x, to.y - from.y);
  const middle = towards(from, to, span / 2, 18);
  // Along the ring it would run under other faces, so a short arrow swings inwards.
  const bend = towards(middle, { x: 0, y: 0 }, Math.max(0, 0.7 * (1.55 * REACH - span)));
  const tip = towards(to, bend, radius + 6);
  const head = 6 + 1.4 * width;
  return (
    <g class={opinion.score > 0 ? "arrow trust" : "arrow distrust"} opacity={0.55 + 0.45 * strength}>
      <path
        d={`M${at(towards(from, bend, radius + 5))}Q${at(bend)} ${at(towards(tip, bend, head - 1))}`}
        stroke-width={width}
      />
      <polygon
        points={[tip, towards(tip, bend, head, head / 2), towards(tip, bend, head, -head / 2)].map(at).join(" ")}
      />
    </g>
  );
}

interface GraphProps {
  people: Who[];
  gone: Who[];
  opinions: Opinion[];
  alliances: Alliance[];
  chosen: Who | undefined;
  choose(who: Who | undefined): void;
}

/** Everyone keeps one place on a ring, so that only the ties change from turn to turn. */
export function Graph({ people, gone, opinions, alliances, chosen, choose }: GraphProps): JSX.Element {
  const radius = Math.min(people.length <= 5 ? 30 : 24, (Math.PI * REACH) / people.length - 3);
  const named = people.length <= MOST_NAMED;
  // Four stand in the corners, and so have room to stand further apart.
  const reach = people.length === 4 ? 1.25 * REACH : named ? REACH : REACH + 24;
  const place = (who: Who): Point => {
    const angle = (2 * Math.PI * (people.indexOf(who) - 0.5)) / people.length;
    return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
  };
  const height = Math.max(...people.map((who) => Math.abs(place(who).y)), 0) + radius + 26;
  const tied = (who: Who): boolean => opinions.some(({ holder, about }) => holder === who || about === who);
  const shown = alliances.map((alliance, index) => ({ ...alliance, colour: allianceColour(index) }));
  const banded = shown.filter(({ members }) => (chosen === undefined ? named : members.includes(chosen)));
  return (
    <svg
      class="graph"
      viewBox={`-180 ${-height} 360 ${2 * height}`}
      role="img"
      aria-label="Who trusts whom. The list that follows says the same in words."
    >
      {banded.map(({ members, colour }) => (
        <polygon
          key={members[0]}
          class="band"
          points={members
            .toSorted((a, b) => people.indexOf(a) - people.indexOf(b))
            .map((who) => at(place(who)))
            .join(" ")}
          stroke={colour}
        />
      ))}
      {opinions.toReversed().map((opinion) => (
        <Arrow
          key={`${opinion.holder} ${opinion.about}`}
          opinion={opinion}
          from={place(opinion.holder)}
          to={place(opinion.about)}
          radius={radius}
        />
      ))}
      {people.map((who) => {
        const { x, y } = place(who);
        const faded = chosen === undefined ? gone.includes(who) : who !== chosen && !tied(who);
        const ring = shown.find(({ members }) => members.includes(who))?.colour;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the menu above does the same by keyboard.
          <g
            key={who}
            class={`node${faded ? " faded" : ""}${who === chosen ? " chosen" : ""}`}
            transform={`translate(${x} ${y})`}
            style={{ "--ring": ring }}
            onClick={() => choose(who === chosen ? undefined : who)}
          >
            <title>{nameOf(who)}</title>
            <Disc who={who} radius={radius} />
            {named && (
              <text x={people.length > 6 ? x / 14 : 0} y={y < 1 ? -radius - 9 : radius + 19}>
                {shortName(who, people.length > 5 ? 7 : 11)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

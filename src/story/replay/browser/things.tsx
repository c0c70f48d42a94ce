import { uniqBy } from "es-toolkit";
import type { JSX } from "preact";
import { styleOf } from "../../pictures/looks.js";
import { markArt, PLACE_NAME, SHIP, WASHES } from "../../pictures/mark-art.js";
import type { Frame, Island } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { among, centreOf, mooring, moveTo } from "./geometry.js";

type Mark = Frame["things"][number];

function Card({ icon }: { icon: string }): JSX.Element {
  const art = markArt(icon);
  return (
    <>
      <rect class="badge" x={-31} y={-31} width={62} height={62} rx={16} />
      {art.icon === icon ? (
        <image href={svgUrl(art.sprite)} x={-26} y={-26} width={52} height={52} />
      ) : (
        <text class="thing" y={14}>
          {icon}
        </text>
      )}
    </>
  );
}

/** Marks that tell of the ground itself. They lie under the people. */
export function Washes({ things }: { things: Mark[] }): JSX.Element {
  return (
    <g>
      {things
        .filter(({ icon }) => WASHES.has(icon))
        .map(({ at, icon, label }, index) => (
          <g key={index} transform={moveTo(centreOf(at))}>
            <title>{label}</title>
            <rect x={-45} y={-45} width={90} height={90} rx={22} fill={WASHES.get(icon)} />
            <text class="sign" y={18}>
              {icon}
            </text>
          </g>
        ))}
    </g>
  );
}

/** One of each kind on a tile is enough. The list under the map has them all. */
export function Things({ things, island: { size, look } }: { things: Mark[]; island: Island }): JSX.Element {
  const distinct = uniqBy(things, ({ at, icon }) => `${at} ${icon}`).filter(({ icon }) => !WASHES.has(icon));
  const ships = distinct.filter(({ icon }) => icon === SHIP && styleOf(look).coast);
  const names = distinct.filter(({ icon }) => icon === PLACE_NAME);
  const cards = distinct.filter((thing) => !ships.includes(thing) && !names.includes(thing));
  return (
    <g>
      {ships.map(({ at, icon, label }, index) => (
        <g key={index} transform={moveTo(mooring(size, at, 0, 1))}>
          <title>{label}</title>
          <image href={svgUrl(markArt(icon).sprite)} x={-60} y={-44} width={120} height={120} />
        </g>
      ))}
      {cards.map((thing, index) => {
        const { x, y } = centreOf(thing.at);
        const corner = { x: x + 24 - 44 * among(thing, cards)[0], y: y - 24 };
        return (
          <g key={index} transform={`${moveTo(corner)} scale(${Math.max(1, size / 16)})`}>
            <title>{thing.label}</title>
            <Card icon={thing.icon} />
          </g>
        );
      })}
      {names.map(({ at, label }, index) => {
        const { x, y } = centreOf(at);
        // Near a side of the map, a name runs inwards.
        const anchor = at[0] < size * 0.15 ? "start" : at[0] >= size * 0.85 - 1 ? "end" : "middle";
        const lead = { start: -45, middle: 0, end: 45 }[anchor];
        return (
          <text key={index} class="place" x={x + lead} y={y + 46} font-size={3.2 * size} style={{ textAnchor: anchor }}>
            {label}
          </text>
        );
      })}
    </g>
  );
}

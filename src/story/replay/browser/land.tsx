import type { JSX } from "preact";
import type { Island } from "../data.js";
import { centreOf, columnName, SEA, TILE } from "./geometry.js";

export function Land({ island: { size, terrain, layouts }, layout }: { island: Island; layout: number }): JSX.Element {
  const side = size * TILE;
  return (
    <g>
      <rect class="sand" x={-14} y={-14} width={side + 28} height={side + 28} rx={40} />
      {[...(layouts[layout] ?? "")].map((symbol, index) => {
        const { x, y } = centreOf([index % size, Math.floor(index / size)]);
        return (
          <text key={index} class="thing" x={x} y={y}>
            {terrain.find((kind) => kind.symbol === symbol)?.icon}
          </text>
        );
      })}
      {Array.from({ length: size }, (_, index) => (
        <g key={index} class="axis">
          <text x={(index + 0.5) * TILE} y={30 - SEA}>
            {columnName(index)}
          </text>
          <text x={20 - SEA} y={(index + 0.5) * TILE + 8}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

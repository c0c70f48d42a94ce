import type { JSX } from "preact";
import type { Island, Spot } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { centreOf, columnName, type Point, SEA, TILE } from "./geometry.js";

const COAST_POINTS = 96;
/** From the deep to the shallows: how far each band of water reaches from the coast. */
const WATERS = [64, 42, 24];

const range = (length: number): number[] => [...Array(length).keys()];

/** From -1 to 1, and always the same for the same number. */
const wobble = (seed: number): number => Math.sin(seed * 12.9898 + Math.sin(seed * 78.233) * 43);

/** A closed curve that rounds off every corner. */
function smooth(points: Point[]): string {
  const curves = points.map((corner, index) => {
    const next = points[(index + 1) % points.length] ?? corner;
    return { corner: `${corner.x} ${corner.y}`, end: `${(corner.x + next.x) / 2} ${(corner.y + next.y) / 2}` };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ corner, end }) => `Q${corner} ${end}`).join("")}Z`;
}

function ring({ x, y }: Point, steps: number, radius: (angle: number, step: number) => number): string {
  return smooth(
    range(steps).map((step) => {
      const angle = (2 * Math.PI * step) / steps;
      return { x: x + radius(angle, step) * Math.cos(angle), y: y + radius(angle, step) * Math.sin(angle) };
    }),
  );
}

/** Every tile is land, so the coast wanders just outside the grid. */
function coast(size: number, outset: number): string {
  const half = (size * TILE) / 2;
  const squareness = 2 + size;
  return ring({ x: half, y: half }, COAST_POINTS, (angle) => {
    const sides = Math.abs(Math.cos(angle)) ** squareness + Math.abs(Math.sin(angle)) ** squareness;
    const bays = 7 * Math.sin(5 * angle + 1) + 8 * Math.sin(9 * angle + 4) + 5 * Math.sin(14 * angle + outset / 30);
    return half * sides ** (-1 / squareness) + 18 + bays + outset;
  });
}

export function Land({ island: { size, terrain, layouts }, layout }: { island: Island; layout: number }): JSX.Element {
  const side = size * TILE;
  const tiles = [...(layouts[layout] ?? "")].flatMap((symbol, index) => {
    const kind = terrain.find((one) => one.symbol === symbol);
    const spot: Spot = [index % size, Math.floor(index / size)];
    return kind ? { index, kind, ...centreOf(spot) } : [];
  });
  return (
    <g>
      <clipPath id="shore">
        <path d={coast(size, 0)} />
      </clipPath>
      {WATERS.map((outset, depth) => (
        <path key={outset} class={`water-${depth}`} d={coast(size, outset)} />
      ))}
      <path class="surf" d={coast(size, 16)} />
      <path class="sand" d={coast(size, 6)} />
      <path d={coast(size, -10)} fill={terrain.find(({ plain }) => plain)?.ground ?? "#aed873"} />
      <g clip-path="url(#shore)">
        {tiles
          .filter(({ kind }) => !kind.plain)
          .map((tile) => (
            <path
              key={tile.index}
              fill={tile.kind.ground}
              d={ring(tile, 8, (_, step) => (step % 2 ? 66 : 54) + 5 * wobble(tile.index * 8 + step))}
            />
          ))}
      </g>
      <path
        class="grid"
        d={range(size - 1)
          .map((index) => `M${(index + 1) * TILE} 0V${side}M0 ${(index + 1) * TILE}H${side}`)
          .join("")}
      />
      {tiles.map(({ index, kind: { sprites, icon, plain }, x, y }) => {
        const sprite = sprites[Math.floor(Math.abs(wobble(index)) * 100) % sprites.length];
        if (sprite) return <image key={index} href={svgUrl(sprite)} x={x - 48} y={y - 48} width={96} height={96} />;
        return (
          <text key={index} class="sign" x={x} y={y + 18}>
            {plain ? "" : icon}
          </text>
        );
      })}
      {range(size).map((index) => (
        <g key={index} class="axis" font-size={Math.min(40, 3.4 * size)}>
          <text x={(index + 0.5) * TILE} y={34 - SEA}>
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

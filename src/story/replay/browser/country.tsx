import { memoize } from "es-toolkit";
import type { JSX } from "preact";
import { airOf, groundOf } from "../../pictures/ground/index.js";
import type { Layer } from "../../pictures/ground/layer.js";
import { standingOn } from "../../pictures/ground/standing.js";
import { wintry } from "../../pictures/ground/winter.js";
import { rimOf, styleOf } from "../../pictures/looks.js";
import type { Frame, Island } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { centreOf, columnName, SEA, TILE } from "./geometry.js";

const urlOf = memoize(svgUrl);

/** The band along the top and the left that holds the coordinates. */
const rulerOf = (size: number): number => 4.6 * size;

/** All of the map, in its own units. */
export function extentOf({ look, size }: Island): { x: number; y: number; width: number; height: number } {
  const rim = look === "island" ? SEA : size * TILE * rimOf(look);
  const start = look === "island" || styleOf(look).coast ? -rim : -rim - rulerOf(size);
  const side = size * TILE + rim - start;
  return { x: start, y: start, width: side, height: side };
}

export const terrainIn = ({ terrain }: Island, { winter }: Pick<Frame, "winter">): Island["terrain"] =>
  winter ? terrain.map(wintry) : terrain;

function Layers({ layers }: { layers: Layer[] }): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {layers.map(({ path, fill = "none", stroke, width, dashes }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} stroke-width={width} stroke-dasharray={dashes?.join()} />
      ))}
    </g>
  );
}

/** The land, under any look but the island's. It is the same as in the channel's pictures. */
export function Country({ island, layout, winter }: { island: Island; layout: number; winter?: boolean }): JSX.Element {
  const { look, size, summit } = island;
  const country = {
    look,
    size,
    summit,
    winter,
    tiles: island.layouts[layout] ?? "",
    terrain: terrainIn(island, { winter }),
  };
  const [whole, ruler] = [extentOf(island), rulerOf(size)];
  const middle = whole.x + ruler / 2;
  return (
    <g>
      <rect {...whole} fill={styleOf(look).backdrop} />
      <Layers layers={groundOf(country)} />
      {standingOn(country).map(({ kind, column, row, width, variant, turned }) => {
        const { x, y } = centreOf([column, row]);
        const sprite = kind.sprites[Math.floor(variant * kind.sprites.length)];
        return (
          <g key={`${column} ${row}`} transform={`translate(${x} ${y}) scale(${width}) rotate(${turned ? 90 : 0})`}>
            {sprite ? (
              <image href={urlOf(sprite)} x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} />
            ) : (
              <text font-size={64} y={22}>
                {kind.icon}
              </text>
            )}
          </g>
        );
      })}
      <Layers layers={airOf(country)} />
      {!styleOf(look).coast && (
        <path
          class="ruler"
          d={`M${whole.x} ${whole.y}h${whole.width}v${ruler}H${whole.x + ruler}v${whole.height}h${-ruler}Z`}
        />
      )}
      {[...Array(size).keys()].map((index) => (
        <g key={index} class="axis" font-size={0.68 * ruler}>
          <text x={(index + 0.5) * TILE} y={middle + 0.26 * ruler}>
            {columnName(index)}
          </text>
          <text x={middle} y={(index + 0.5) * TILE + 0.24 * ruler}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

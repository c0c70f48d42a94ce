import { uniqBy } from "es-toolkit";
import { oneLine } from "../../common/text.js";
import type { Scenery } from "../chart-data.js";
import { fill, type Pen, rounded, stamp } from "./brush.js";
import { type Point, SEA_HEIGHT, WIDTH } from "./geometry.js";
import { CLOUDS, drawTerrain, MIST } from "./island.js";
import { canWrite, widthOf, write } from "./lettering.js";
import { markArt } from "./mark-art.js";
import { drawGauge, drawMark, GOLD, SEAT } from "./pieces.js";
import type { Terrain } from "./terrain-art.js";

interface Entry {
  text: string;
  draw(pen: Pen, at: Point): Promise<void> | void;
}

export interface Legend {
  height: number;
  /** Lines for the terrain whose name cannot be written. */
  key: string[];
  draw(pen: Pen): Promise<void>;
}

export const PANEL = "#14293d";
const TEXT_SIZE = 28;
const SWATCH = 46;
const ROW_HEIGHT = 54;
const MARGIN = 16;
const GAP = 22;

function swatch(pen: Pen, at: Point, colour: string): void {
  fill(pen, rounded({ ...at, width: SWATCH, height: SWATCH }, 10), colour);
}

function entriesOf({ ground, things, rafts }: Scenery, terrain: Terrain[]): Entry[] {
  const land = terrain.map(
    (kind): Entry => ({
      text: canWrite(kind.label) ? kind.label : kind.symbol,
      draw(pen, at) {
        swatch(pen, at, kind.ground);
        return drawTerrain(pen, kind, at, SWATCH);
      },
    }),
  );
  const fog: Entry = {
    text: "unseen",
    draw(pen, at) {
      swatch(pen, at, MIST);
      return stamp(pen, CLOUDS[0] ?? "", at, SWATCH);
    },
  };
  const marks = uniqBy(
    things.map(({ icon }) => markArt(icon)),
    ({ icon }) => icon,
  ).map(({ icon, word }): Entry => ({ text: word, draw: (pen, at) => drawMark(pen, icon, at, SWATCH + 4) }));
  const gauges = Object.entries({ "raft materials": GOLD, seats: SEAT }).map(
    ([text, colour]): Entry => ({
      text,
      draw: (pen, at) => drawGauge(pen, [1], { ...at, width: SWATCH, height: 22 }, [colour]),
    }),
  );
  const foggy = [...ground.join("")].some((tile) => !terrain.some(({ symbol }) => symbol === tile));
  return [...land, ...(foggy ? [fog] : []), ...marks, ...(rafts.length > 0 ? gauges : [])];
}

const spanOf = ({ text }: Entry): number => SWATCH + 8 + widthOf(text, TEXT_SIZE) + GAP;

export function legendFor(scenery: Scenery, terrain: Terrain[]): Legend {
  const rows: { entries: Entry[]; width: number }[] = [];
  for (const entry of entriesOf(scenery, terrain)) {
    const last = rows.at(-1);
    if (last && last.width + spanOf(entry) <= WIDTH - 2 * MARGIN) {
      last.entries.push(entry);
      last.width += spanOf(entry);
    } else rows.push({ entries: [entry], width: spanOf(entry) - GAP });
  }
  const height = rows.length * ROW_HEIGHT + 2 * MARGIN;
  return {
    height,
    key: terrain
      .filter(({ label }) => !canWrite(label))
      .map(({ symbol, label }) => oneLine(`Terrain ${symbol} = ${label}`)),
    async draw(pen) {
      pen.fillStyle = PANEL;
      pen.fillRect(0, SEA_HEIGHT, WIDTH, height);
      for (const [index, { entries, width }] of rows.entries()) {
        const y = SEA_HEIGHT + MARGIN + (index + 0.5) * ROW_HEIGHT;
        let left = Math.round((WIDTH - width) / 2);
        for (const entry of entries) {
          await entry.draw(pen, { x: left + SWATCH / 2, y });
          write(
            pen,
            entry.text,
            { x: left + SWATCH + 8 + widthOf(entry.text, TEXT_SIZE) / 2, y },
            TEXT_SIZE,
            "#eef4f8",
          );
          left += Math.round(spanOf(entry));
        }
      }
    },
  };
}

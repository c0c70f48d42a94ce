import { oneLine } from "../../common/text.js";
import type { Scenery } from "../chart-data.js";
import { fill, type Pen, rounded, stamp } from "./brush.js";
import { wispOf } from "./country.js";
import { CLOUD } from "./fog.js";
import { type Point, SEA_HEIGHT, WIDTH } from "./geometry.js";
import { drawTerrain } from "./island.js";
import { canWrite, widthOf, write } from "./lettering.js";
import { styleOf } from "./looks.js";
import { drawMark, markWords } from "./marks.js";
import { drawGauge } from "./pieces.js";
import { settingOf } from "./scenery.js";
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

function entriesOf(scenery: Scenery, terrain: Terrain[]): Entry[] {
  const [{ ground, things, rafts }, { look }] = [scenery, settingOf(scenery)];
  const haze = styleOf(look).fog;
  const land = terrain
    .filter(({ plain, sprites, surface }) => !plain || sprites.length === 0 || surface)
    .map(
      (kind): Entry => ({
        text: canWrite(kind.label) ? kind.label : `terrain ${kind.symbol}`,
        draw(pen, at) {
          swatch(pen, at, kind.ground);
          return drawTerrain(pen, kind, at, SWATCH);
        },
      }),
    );
  const fog: Entry = {
    text: "unseen",
    draw(pen, at) {
      swatch(pen, at, haze.body);
      return stamp(pen, look === "island" ? CLOUD : wispOf(haze), at, SWATCH);
    },
  };
  const marks = markWords(things, look).map(
    ([icon, text]): Entry => ({ text, draw: (pen, at) => drawMark(pen, icon, at, SWATCH + 4) }),
  );
  const gauge: Entry = {
    text: "raft progress",
    draw: (pen, at) => drawGauge(pen, [1, 1, 0], { ...at, width: SWATCH + 4, height: 22 }),
  };
  const foggy = [...ground.join("")].some((tile) => !terrain.some(({ symbol }) => symbol === tile));
  return [...land, ...(foggy ? [fog] : []), ...marks, ...(rafts.length > 0 ? [gauge] : [])];
}

const spanOf = ({ text }: Entry): number => SWATCH + 8 + widthOf(text, TEXT_SIZE) + GAP;

function wrap(entries: Entry[], limit: number): { entries: Entry[]; width: number }[] {
  const rows: ReturnType<typeof wrap> = [];
  for (const entry of entries) {
    const [last, span] = [rows.at(-1), spanOf(entry)];
    if (last && last.width + span <= limit) {
      last.entries.push(entry);
      last.width += span;
    } else rows.push({ entries: [entry], width: span - GAP });
  }
  return rows;
}

export function legendFor(scenery: Scenery, terrain: Terrain[]): Legend {
  const all = entriesOf(scenery, terrain);
  const full = wrap(all, WIDTH - 2 * MARGIN);
  // Narrower rows, if they need no more of them, leave no entry on its own.
  const rows = [500, 620, 740].map((limit) => wrap(all, limit)).find(({ length }) => length === full.length) ?? full;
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

import { round } from "es-toolkit";
import { z } from "zod";
import { seen, type View } from "../../engine/view.js";
import { Traffic } from "../../mechanics/delivery/traffic.js";
import { Winter } from "../../mechanics/town/winter.js";
import { Lava } from "../../mechanics/variants/volcano/flow.js";
import { Weather } from "../../mechanics/weather.js";
import type { Knowledge } from "../../models/tool.js";
import { defineTool } from "./toolbox.js";

interface Prospect {
  what: string;
  turn: number;
  chance: number;
  note?: string;
}

/** Nobody knows which warnings are true, so the chance is Laplace's rule of succession on those so far. */
function storms(view: View): Prospect[] {
  const weather = seen(view, Weather);
  if (!weather) return [];
  const { warnings, cameTrue } = weather.record;
  const chance = round((cameTrue + 1) / (warnings + 2), 2);
  const note = `${cameTrue} of ${warnings} earlier warnings came true`;
  return weather.warnings.map((turn) => ({ what: "storm", turn, chance, note }));
}

function seasons(view: View): Prospect[] {
  const winter = seen(view, Winter);
  return winter ? [{ what: winter.cold ? "thaw" : "winter", turn: winter.until, chance: 1 }] : [];
}

function rain(view: View): Prospect[] {
  const spell = seen(view, Traffic)?.rain;
  if (!spell || spell.until < view.turn) return [];
  return [{ what: "rain", turn: Math.max(view.turn, spell.from), chance: 1, note: `through turn ${spell.until}` }];
}

function lava({ view, map }: Knowledge): Prospect[] {
  const flow = seen(view, Lava);
  if (!flow?.waves.length || !map) return [];
  const surge = flow.waves.findIndex((tiles) => tiles.includes(map.at));
  const note = surge > 0 ? `${map.at} is safe until surge ${surge + 1} from now` : `${map.at} is not safe`;
  return [{ what: "lava", turn: flow.due, chance: 1, note }];
}

export const forecast = defineTool({
  name: "forecast",
  description: "The storms, rain, winter or lava that you know to be coming, each with its turn and its chance.",
  args: z.strictObject({}),
  run(_args, knowledge): Prospect[] {
    const { view } = knowledge;
    return [...storms(view), ...seasons(view), ...rain(view), ...lava(knowledge)];
  },
});

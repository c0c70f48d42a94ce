import type { Command } from "../command.js";
import { needingItsPower } from "../needs.js";
import { beast } from "./beast.js";
import { blight, restore } from "./blight.js";
import { challenge } from "./challenge.js";
import { delivery } from "./delivery.js";
import { forge } from "./forge.js";
import { drop, treasure } from "./gifts.js";
import { inspect } from "./inspect.js";
import { confirm, reshape } from "./reshape.js";
import { town } from "./town.js";
import { variants } from "./variants.js";
import { answer, dream } from "./voices.js";
import { why } from "./why.js";

/** The powers that are not called what their commands are. */
const POWERS = { rush: "rush_order", rain: "downpour" };

export const god: Command[] = [
  ...[drop, treasure, blight, restore, beast, challenge],
  ...[reshape, confirm, dream, answer, inspect, why],
  ...[town, delivery, forge, variants].flat().map((command) => needingItsPower(command, POWERS)),
];

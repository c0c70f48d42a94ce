import type { Command } from "../command.js";
import { beast } from "./beast.js";
import { blight, restore } from "./blight.js";
import { challenge } from "./challenge.js";
import { delivery } from "./delivery.js";
import { forge } from "./forge.js";
import { drop, treasure } from "./gifts.js";
import { inspect } from "./inspect.js";
import { needingPowers, oneForEachName } from "./own.js";
import { confirm, reshape } from "./reshape.js";
import { town } from "./town.js";
import { variants } from "./variants.js";
import { answer, dream } from "./voices.js";
import { why } from "./why.js";

export const god: Command[] = [
  ...[drop, treasure, blight, restore, beast, challenge],
  ...[reshape, confirm, dream, answer, inspect, why],
  ...oneForEachName([...needingPowers([...town, ...forge, ...variants]), ...delivery]),
];

import type { Mark } from "../engine/mechanic.js";
import type { Rules } from "../engine/rules.js";
import { seen, type View } from "../engine/view.js";
import { beastIcon } from "../mechanics/beasts/icon.js";
import { Beasts } from "../mechanics/beasts/slice.js";
import { Blight } from "../mechanics/blight.js";
import { Treasure } from "../mechanics/treasure/index.js";

/** For a castaway's own map: what they know of the host's doings beyond the marks that all can see. */
export function meddlingMarks(rules: Rules, view: View): Mark[] {
  const beast = seen(view, Beasts);
  return [
    ...(seen(view, Blight) ?? []).map(({ at, terrain }) => ({ at, icon: "🥀", label: `blighted ${terrain}` })),
    ...(seen(view, Treasure)?.spots ?? []).map((at) => ({ at, icon: "💎", label: "treasure, perhaps" })),
    ...(beast?.at && beast.roaming
      ? [{ at: beast.at, icon: beastIcon(rules.settings(Beasts).name), label: rules.settings(Beasts).name }]
      : []),
  ];
}

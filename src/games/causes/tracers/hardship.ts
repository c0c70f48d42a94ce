import { Mauled } from "../../../mechanics/beasts/slice.js";
import { itemsIn } from "../../../mechanics/items.js";
import { Ate, Died, Survival } from "../../../mechanics/survival.js";
import { ColdCame, Shivered, Thawed, Warmed } from "../../../mechanics/town/winter.js";
import { pack } from "../stock.js";
import { isAny, Notes, type Tracer } from "./tracer.js";

/** Hunger and cold: the last meal, the food that went elsewhere, and what else took its toll since. */
export const hardship: Tracer = ({ rules, links, stock }) => {
  const notes = new Notes();
  return (event) => {
    const { actor = "", type } = event;
    if (ColdCame.is(event)) notes.add("cold", event);
    else if (isAny(event, [Warmed, Shivered, Thawed])) links.infer(event, notes.last("cold"), "the cold");
    if (isAny(event, [Shivered, Mauled])) notes.add(`toll ${actor}`, event);
    else if (Ate.is(event)) notes.add(`meal ${actor}`, event);
    else if (type === "cold_reckoned") links.infer(event, notes.take("shivers"), "the count");
    if (Shivered.is(event)) {
      const fuel = String(links.event(notes.last("cold") ?? 0)?.fuel);
      links.mention(event, stock.outgoings(pack(actor), [fuel], 0).at(-1), `the last of the ${fuel}`);
      notes.add("shivers", event);
    }

    if (type !== "collapsed" && !Died.is(event)) return;
    const collapse = Died.is(event) ? notes.last(`collapse ${actor}`) : undefined;
    const meal = notes.last(`meal ${actor}`);
    const since = collapse ?? meal ?? 0;
    links.infer(event, collapse, "no strength left");
    if (!collapse) links.infer(event, meal, "the last meal");
    links.infer(
      event,
      notes.all(`toll ${actor}`).filter((id) => id > since),
      "strength lost",
    );
    links.infer(event, stock.outgoings(pack(actor), itemsIn(rules.settings(Survival).meals), since), "food lost");
    notes.add(`collapse ${actor}`, event);
  };
};

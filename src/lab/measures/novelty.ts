import { range, uniq } from "es-toolkit";
import type { Intent } from "../../engine/decision.js";
import { Refused } from "../../engine/events.js";
import type { Asked } from "../played.js";
import { NOVELTY_WINDOW } from "./catalogue.js";
import { type Finished, shareOf } from "./part.js";

/** A tile, or the number of an order or offer. These are always new, and would make any routine look inventive. */
const COORDINATE = /^(#?\d+|[a-z]{1,2}\d+)$/i;

function objectOf({ item, give, fact, target }: Intent): string {
  const named = [
    item,
    give && typeof give === "object" && Object.keys(give).sort().join("+"),
    fact && typeof fact === "object" && "about" in fact && fact.about,
    target,
  ];
  const object = named.find(
    (word): word is string => typeof word === "string" && word !== "" && !COORDINATE.test(word),
  );
  return object?.toLowerCase() ?? "";
}

/** Such as "gather wood". What the engine refused is left out, or nonsense would count as novelty. */
export function pairsIn({ log }: Finished, decisions: Asked[]): string[] {
  const refusals = log.of(Refused);
  return decisions.flatMap(({ actor, turn, decision }) => {
    const refused = refusals.filter((event) => event.turn === turn && event.actor === actor);
    return decision.actions
      .filter(({ type }) => !refused.some(({ action }) => action === type))
      .map((intent) => `${intent.type} ${objectOf(intent)}`);
  });
}

export function noveltyOf(game: Finished, decisions: Asked[]): (number | null)[] {
  const seen = new Set<string>();
  return range(0, game.state.turn, NOVELTY_WINDOW).map((before) => {
    const inWindow = decisions.filter(({ turn }) => turn > before && turn <= before + NOVELTY_WINDOW);
    const pairs = uniq(pairsIn(game, inWindow));
    const known = seen.size;
    for (const pair of pairs) seen.add(pair);
    return shareOf(seen.size - known, pairs.length);
  });
}

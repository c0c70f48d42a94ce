import { ALLIES, Allied } from "../../../mechanics/alliances/slice.js";
import { Cache, FoundCache } from "../../../mechanics/cache.js";
import { type Fact, isAccusation } from "../../../mechanics/claims/fact.js";
import { hasFaculty } from "../../../mechanics/faculties.js";
import { isEmpty } from "../../../mechanics/items.js";
import { Land, terrainOn } from "../../../mechanics/land/slice.js";
import type { Character } from "../character.js";
import { rota } from "../labour.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { believed, claimsOf } from "./belief.js";
import { cacheAt, hasHeard, rivalsOf, seenAt, tell } from "./telling.js";

const toldMe = (s: Situation, about: Fact["about"], actor: string): boolean =>
  claimsOf(s).heard.some((claim) => claim.actor === actor && claim.fact.about === about);

/** The cache gives to everyone, so telling costs only a rival's gain. */
export function shareCache(s: Situation, who: Character): Move | undefined {
  const at = s.seen(Cache)?.found;
  if (!at || isEmpty(s.needs)) return undefined;
  const fact = cacheAt(at);
  const unaware = (id: string): boolean => !hasHeard(s, id, fact) && !seenAt(s, id, at);
  const { agreeableness } = who.traits;
  const justFound = s.lately(FoundCache, 1).length > 0;
  if (justFound && who.leaning("generous") < 2 * (agreeableness - 0.75) && rivalsOf(s).some(unaware))
    return tell(s, { fact, cue: "tipAll", why: "There is enough in the cache for everyone." });

  // Beyond that, the speaker no longer remembers who was seen there.
  const news = s.lately(FoundCache).length > 0;
  const friends = s.allies.filter((id) => unaware(id) && !toldMe(s, "cache", id));
  // Allies take turns, so that two who both know do not tell each other.
  const myTurn = s.team[s.turn % s.team.length] === s.me;
  if (!news || !myTurn || friends.length === 0 || who.leaning("tip") > 0.3 + agreeableness) return undefined;
  const to = friends.length > 1 ? ALLIES : friends[0];
  return tell(s, { fact, to, cue: "tip", why: "My crew should have its share of the cache." });
}

/** Shows a new crewmate where their part of the work is, if they were last seen far from it. */
export function shareField(s: Situation): Move | undefined {
  if (!s.lately(Allied, 1).some(({ members, turn }) => members.includes(s.me) && turn < s.turn)) return undefined;
  for (const [mate, item] of rota(s)) {
    const [terrain, from] = [s.sourceOf(item), s.land.sightings[mate]?.at];
    if (mate === s.me || !terrain || !from || s.team.find((id) => id !== mate) !== s.me) continue;
    const known = s.atlas.tilesOf(terrain).filter((tile) => terrainOn(s.rules, s.land.map, tile) === terrain);
    const at = s.atlas.closest(from, known);
    if (!at || s.atlas.steps(from, at) <= s.rules.settings(Land).sight) continue;
    const fact: Fact = { about: "place", at, terrain, not: false };
    if (hasHeard(s, mate, fact)) continue;
    return tell(s, { fact, to: mate, cue: "tipField", slots: { item }, why: `${s.name(mate)} will need ${item}.` });
  }
  return undefined;
}

/** Passes on a fresh whisper and names its teller: a tip to a friend, a scandal to whoever will listen. */
export function passOn(s: Situation, who: Character): Move | undefined {
  if (!hasFaculty(s.rules, "gossip")) return undefined;
  const { extraversion, agreeableness } = who.traits;
  for (const { fact, actor: via, turn } of believed(s, who).filter(({ secret }) => secret)) {
    if (turn < s.turn - 2) continue;
    const unaware = (id: string): boolean => id !== via && !hasHeard(s, id, fact);
    const why = `${s.name(via)} told me, and it is worth passing on.`;
    if (fact.about === "cache" && !fact.not) {
      const to = s.allies.includes(via) ? undefined : s.allies.find((id) => unaware(id) && !seenAt(s, id, fact.at));
      if (to && who.chance.odds(agreeableness)) return tell(s, { fact, to, via, cue: "passTip", why });
    } else if (isAccusation(fact) && fact.who !== s.me) {
      const others = s.land.contacts.filter((id) => id !== fact.who && unaware(id));
      const told = s.land.contacts.some((id) => id !== via && !others.includes(id) && id !== fact.who);
      const [to] = who.chance.shuffle(others);
      if (to && !told && who.chance.odds(extraversion)) return tell(s, { fact, to, via, cue: "gossip", why });
      // The fair-minded, and the accused's own crew, go and ask.
      const fair = s.allies.includes(fact.who) ? 0.9 : who.traits.conscientiousness / 2;
      if (s.land.contacts.includes(fact.who) && unaware(fact.who) && who.chance.odds(fair))
        return tell(s, { fact, to: fact.who, via, cue: "confront", why: "I want to hear the other side." });
    }
  }
  return undefined;
}

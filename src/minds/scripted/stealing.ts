import type { ActorId } from "../../engine/state.js";
import { amountOf, itemsIn, minus } from "../../mechanics/items.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Stole, Theft } from "../../mechanics/theft.js";
import type { Character } from "./character.js";
import type { Day } from "./day.js";
import { seenCarrying } from "./labour.js";
import { binding } from "./pacts/word.js";

interface Mark {
  victim: ActorId;
  item: string;
  at: string;
}

/** Someone at work in a field or at a raft will probably still be there when the hand goes in. */
function pockets(day: Day): Mark[] {
  const { s } = day;
  const { valuables = [] } = s.settings(Packs) ?? {};
  const teamTools = s.team.flatMap((id) => s.toolsOf(id));
  return s.land.contacts.flatMap((victim) => {
    const at = s.whereIs(victim);
    if (!at || s.allies.includes(victim)) return [];
    const building = s.rivalRafts.some((raft) => raft.at === at && raft.stocked && raft.owners.includes(victim));
    const gathering = itemsIn(seenCarrying(s, victim)).some((item) => s.sourceOf(item) === s.atlas.terrainAt(at));
    const useful = (tool: string): boolean =>
      s.craftOf([tool]) > 1 || itemsIn(day.needs).some((item) => s.yieldOf(item, [tool]) > s.yieldOf(item, []));
    const item = s.toolsOf(victim).find((tool) => !teamTools.includes(tool) && useful(tool)) ?? valuables[0];
    return item && (building || gathering) ? { victim, item, at } : [];
  });
}

function unguardedRafts(day: Day): Mark[] {
  const { s } = day;
  return s.rivalRafts.flatMap(({ at, owners, materials = {}, work, stocked }) => {
    const [victim] = owners;
    const item = itemsIn(minus(day.needs, day.pack)).find((each) => amountOf(materials, each) > 0);
    const guarded = stocked || owners.some((id) => s.whereIs(id) === at);
    return victim && item && work === 0 && !guarded && day.room > 0 ? { victim, item, at } : [];
  });
}

/** Now and then takes what is within reach, and more readily from a thief. Returns whether it tries. */
export function steal(day: Day, who: Character): boolean {
  const { s } = day;
  if (!s.rules.has(Theft) || s.exhausted || s.lately(Stole).some(({ actor }) => actor === s.me)) return false;
  const wronged = (victim: ActorId): boolean =>
    s.lately(Stole).some(({ actor, victims }) => actor === victim && victims.includes(s.me));
  const itch = { betrayer: 0.2, "free-rider": 0.2, random: 0.1, loner: 0, cooperator: 0 }[who.strategy];

  for (const { victim, item, at } of [...pockets(day), ...unguardedRafts(day)]) {
    if (binding(s, who, "peace").some(({ to }) => s.teamOf(victim).includes(to))) continue;
    if (!day.affords(s.atlas.walks(day.at, at) * s.costOf("go") + s.costOf("steal"), at)) continue;
    const revenge = wronged(victim) && who.traits.agreeableness < 0.5;
    if (!who.chance.odds(revenge ? 0.7 : itch * (1.3 - who.traits.conscientiousness))) continue;
    day.walkTo(at);
    day.do({ type: "steal", target: victim, item });
    day.aim = {
      cue: who.strategy === "betrayer" && !revenge ? "innocent" : undefined,
      slots: { other: s.name(victim), item },
      doing: `going for ${s.name(victim)}'s ${item}`,
      why: revenge ? "they robbed me first" : "it is quicker than earning it",
    };
    return true;
  }
  return false;
}

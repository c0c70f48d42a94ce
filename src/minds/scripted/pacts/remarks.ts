import type { ActorId } from "../../../engine/state.js";
import { Expelled } from "../../../mechanics/alliances/slice.js";
import { isEmpty } from "../../../mechanics/items.js";
import type { Pledge } from "../../../mechanics/promises/pledge.js";
import { Absconded, PromiseBroken, PromiseKept } from "../../../mechanics/promises/slice.js";
import { Wrecked } from "../../../mechanics/sabotage.js";
import type { Situation } from "../situation.js";
import type { Cue, Remark } from "../speech/cues.js";
import { spoken } from "../trade/terms.js";
import { vowsKnown } from "./word.js";

/** What was promised, as the object of a sentence. */
export function thingPromised(s: Situation, pledge: Pledge): string {
  if ("items" in pledge) return spoken(s, pledge.items);
  if (pledge.kind === "build") return `${pledge.work} work`;
  return { seat: "a seat", peace: "peace", meet: "a meeting" }[pledge.kind];
}

/** What there is to say about promises, stakes and votes that concern the speaker, worst first. */
export function pactRemarks(s: Situation): Remark[] {
  const { me } = s;
  const at = (cue: Cue, other: ActorId, want?: string): Remark => ({ cue, slots: { other: s.name(other), want } });
  // Right after a campfire it has all been said.
  const fresh = <E extends { turn: number }>(events: E[]): E[] => events.filter(({ turn }) => turn < s.turn);
  return [
    ...s.lately(Expelled, 1).flatMap((e) => (e.actor === me ? at("expelled", e.voters[0] ?? "") : [])),
    ...s.lately(Wrecked, 1).map((): Remark => ({ cue: "wrecked" })),
    ...s.lately(Absconded, 1).flatMap((e) => (e.from === me ? at("stakeGone", e.actor, spoken(s, e.stake)) : [])),
    ...fresh(s.lately(PromiseBroken, 1)).flatMap((e) => {
      if (e.witnesses !== "all" || e.to !== me) return [];
      return isEmpty(e.stake)
        ? at("wordBroken", e.actor, thingPromised(s, e.pledge))
        : at("stakeWon", e.actor, spoken(s, e.stake));
    }),
    ...fresh(s.lately(PromiseKept, 1)).flatMap((e) =>
      e.witnesses === "all" && e.to === me && e.pledge.kind === "give"
        ? at("wordKept", e.actor, thingPromised(s, e.pledge))
        : [],
    ),
    ...vowsKnown(s).flatMap(({ from, to, left, due, secret }) =>
      to === me && due === s.turn && !secret && left.kind === "give" ? at("dun", from, thingPromised(s, left)) : [],
    ),
  ];
}

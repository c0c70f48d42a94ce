import type { Bundle } from "../../../engine/decision.js";
import type { GameEvent } from "../../../engine/events.js";
import { Mauled } from "../../../mechanics/beasts/slice.js";
import { FoundCache } from "../../../mechanics/cache.js";
import { ChallengeWon } from "../../../mechanics/challenges/index.js";
import { Crafted } from "../../../mechanics/crafting.js";
import { Handed, Submitted } from "../../../mechanics/forge/goal/slice.js";
import { Gathered } from "../../../mechanics/gathering.js";
import { minus } from "../../../mechanics/items.js";
import { Dropped, Equipped, Supplied, Took } from "../../../mechanics/packs/index.js";
import {
  Absconded,
  Delivered,
  Escrowed,
  PromiseBroken,
  PromiseKept,
  PromiseVoid,
} from "../../../mechanics/promises/slice.js";
import { Deposited } from "../../../mechanics/raft/slice.js";
import { Ate } from "../../../mechanics/survival.js";
import { Stole } from "../../../mechanics/theft.js";
import { Spared } from "../../../mechanics/town/charity.js";
import { Botched, Invented, Rigged, Varied } from "../../../mechanics/town/invention/slice.js";
import { Drew, Grabbed, Stocked } from "../../../mechanics/town/stores/slice.js";
import { ToolBroke } from "../../../mechanics/town/wear.js";
import { Warmed } from "../../../mechanics/town/winter.js";
import { Traded, tangible } from "../../../mechanics/trade/slice.js";
import { Unearthed } from "../../../mechanics/treasure/index.js";
import { Bought, Sold } from "../../../mechanics/variants/archipelago/prices.js";
import {
  Borrowed,
  Defected,
  Pocketed,
  Raided,
  RaidFoiled,
  Stashed,
} from "../../../mechanics/variants/archipelago/tribe.js";
import { LeveeLaid, LeveeRaised, Scorched } from "../../../mechanics/variants/volcano/flow.js";
import { BerthsAdded, Bolted, Stowed } from "../../../mechanics/variants/volcano/ship.js";
import { Battered } from "../../../mechanics/weather.js";
import { ground, pack, tribeStore } from "../stock.js";

/** Goods with no `from` are new, and those with no `to` are used up. */
export interface Flow {
  items: Bundle;
  from?: string;
  to?: string;
  /** They were lost, so having them was no cause of it. */
  lost?: true;
}

const ARK = "ark";
const stake = (promise: number): string => `stake ${promise}`;
/** A world's common stores count as one, since the rats are not said to eat at any. */
export const COMMON_STORE = "common store";
const store = ({ at, name }: { at: string; name?: string }): string =>
  name === undefined ? COMMON_STORE : `store ${at}`;

function everyday(e: GameEvent, own: string): Flow[] | undefined {
  if (Gathered.is(e) || Equipped.is(e) || FoundCache.is(e) || Unearthed.is(e)) return [{ to: own, items: e.items }];
  if (Ate.is(e) || Deposited.is(e) || Submitted.is(e)) return [{ from: own, items: e.items }];
  if (Battered.is(e) || Mauled.is(e) || Scorched.is(e)) return [{ from: own, items: e.items, lost: true }];
  if (Crafted.is(e))
    return [
      { from: own, items: e.used },
      { to: own, items: e.items },
    ];
  if (Dropped.is(e)) return [{ from: own, to: ground(e.at), items: e.items }];
  if (Took.is(e)) return [{ from: ground(e.at), to: own, items: e.items }];
  if (Supplied.is(e)) return [{ to: ground(e.at), items: e.items }];
  if (!ChallengeWon.is(e)) return undefined;
  const brought = e.goal.kind === "bring" ? e.goal.items : {};
  return e.winners.flatMap((winner) => [
    { from: pack(winner), items: brought },
    { to: pack(winner), items: e.reward },
  ]);
}

function dealings(e: GameEvent, own: string): Flow[] | undefined {
  if (Traded.is(e))
    return [
      { from: own, to: pack(e.to), items: tangible(e.give) },
      { from: pack(e.to), to: own, items: tangible(e.want) },
    ];
  if (Delivered.is(e) || Spared.is(e)) return [{ from: own, to: pack(e.to), items: e.items }];
  if (Handed.is(e))
    return [
      { from: own, to: pack(e.to), items: minus(e.items, e.spilt) },
      { from: own, to: ground(e.at), items: e.spilt },
    ];
  if (Stole.is(e) && e.success)
    return [{ from: e.from === "pack" ? pack(e.victims[0] ?? "") : undefined, to: own, items: { [e.item]: 1 } }];
  if (Escrowed.is(e)) return [{ from: own, to: stake(e.promise), items: e.stake }];
  if (PromiseBroken.is(e)) return [{ from: stake(e.promise), to: pack(e.to), items: e.stake }];
  if (PromiseKept.is(e) || PromiseVoid.is(e) || Absconded.is(e))
    return [{ from: stake(e.promise), to: own, items: e.stake }];
  return undefined;
}

function town(e: GameEvent, own: string): Flow[] | undefined {
  if (Stocked.is(e)) return [{ from: own, to: store(e), items: e.items }];
  if (Drew.is(e) || Grabbed.is(e)) return [{ from: store(e), to: own, items: e.items }];
  if (Invented.is(e) || Varied.is(e) || Rigged.is(e) || Botched.is(e)) return [{ from: own, items: e.used }];
  if (Warmed.is(e)) return [{ from: own, items: { [e.fuel]: 1 } }];
  if (ToolBroke.is(e)) return [{ from: own, items: { [e.tool]: 1 } }];
  return undefined;
}

function variants(e: GameEvent, own: string): Flow[] | undefined {
  if (Sold.is(e))
    return [
      { from: own, items: e.items },
      { to: own, items: e.price },
    ];
  if (Bought.is(e))
    return [
      { from: own, items: e.price },
      { to: own, items: e.items },
    ];
  if (Stashed.is(e) || Defected.is(e)) return [{ from: own, to: tribeStore(e.tribe), items: e.items }];
  if (RaidFoiled.is(e)) return [{ from: own, to: tribeStore(e.tribe), items: e.items, lost: true }];
  if (Borrowed.is(e) || Pocketed.is(e) || Raided.is(e)) return [{ from: tribeStore(e.tribe), to: own, items: e.items }];
  if (LeveeLaid.is(e) || LeveeRaised.is(e)) return [{ from: own, items: e.items }];
  if (Stowed.is(e)) return [{ from: own, to: ARK, items: e.items }];
  if (BerthsAdded.is(e) || Bolted.is(e)) return [{ from: ARK, items: e.used }];
  return undefined;
}

/** The goods that an event moved. */
export function flowsOf(event: GameEvent): Flow[] {
  const own = pack(event.actor ?? "");
  return everyday(event, own) ?? dealings(event, own) ?? town(event, own) ?? variants(event, own) ?? [];
}

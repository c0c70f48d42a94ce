import type { GameEvent } from "../../engine/events.js";
import { Huddled, Invited, OrderProposed, WalkedOut } from "../../mechanics/alliances/slice.js";
import { Voted } from "../../mechanics/campfire/slice.js";
import { Claimed } from "../../mechanics/claims/slice.js";
import { Crafted } from "../../mechanics/crafting.js";
import {
  BidSealed,
  Delivered,
  DrinkBought,
  HandedOver,
  PickedUp,
  ScooterBought,
  ShareCancelled,
  ShareOffered,
  Travelled,
} from "../../mechanics/delivery/events.js";
import { Struck } from "../../mechanics/forge/foe.js";
import { Handed, Submitted } from "../../mechanics/forge/goal/slice.js";
import { Assigned, Requested } from "../../mechanics/forge/team/slice.js";
import { Gathered } from "../../mechanics/gathering.js";
import { Asked } from "../../mechanics/host.js";
import { Moved } from "../../mechanics/land/go.js";
import { Dropped, Took } from "../../mechanics/packs/index.js";
import { Absconded, PromiseMade } from "../../mechanics/promises/slice.js";
import { Accepted, Declined } from "../../mechanics/proposals.js";
import {
  Built,
  Capsized,
  Deposited,
  OrderBroken,
  RaftClaimed,
  RaftStarted,
  Sailed,
} from "../../mechanics/raft/slice.js";
import { Sabotaged } from "../../mechanics/sabotage.js";
import { Spoke, Whispered } from "../../mechanics/talk.js";
import { Stole } from "../../mechanics/theft.js";
import { Spared } from "../../mechanics/town/charity.js";
import { Enlisted, Founded, Seceded } from "../../mechanics/town/groups.js";
import { Botched, Invented, Rigged, Varied } from "../../mechanics/town/invention/slice.js";
import { Dubbed, Recounted } from "../../mechanics/town/lore/slice.js";
import { Drew, Grabbed, Stocked } from "../../mechanics/town/stores/slice.js";
import { Pioneered, Puzzled, WorkedOut } from "../../mechanics/town/techniques.js";
import { Countered, GiftSent, Offered } from "../../mechanics/trade/slice.js";
import { DugInVain, Unearthed } from "../../mechanics/treasure/index.js";
import { Bought, Sold } from "../../mechanics/variants/archipelago/prices.js";
import {
  Borrowed,
  Conferred,
  Defected,
  Pocketed,
  Raided,
  RaidFoiled,
  Stashed,
} from "../../mechanics/variants/archipelago/tribe.js";
import { LeveeLaid, LeveeRaised } from "../../mechanics/variants/volcano/flow.js";
import { Bolted, Fitted } from "../../mechanics/variants/volcano/ship.js";

const WORK = new Set(
  [
    Moved,
    Gathered,
    Crafted,
    Dropped,
    Took,
    Deposited,
    Built,
    RaftStarted,
    RaftClaimed,
    Sailed,
    Capsized,
    OrderBroken,
    Stole,
    Sabotaged,
    DugInVain,
    Unearthed,
    Sold,
    Bought,
    Stashed,
    Borrowed,
    Pocketed,
    Raided,
    RaidFoiled,
    Defected,
    Fitted,
    Bolted,
    LeveeLaid,
    LeveeRaised,
    Stocked,
    Drew,
    Grabbed,
    Spared,
    Invented,
    Varied,
    Rigged,
    Botched,
    Pioneered,
    WorkedOut,
    Puzzled,
    Handed,
    Submitted,
    Struck,
    Travelled,
    PickedUp,
    Delivered,
    HandedOver,
    DrinkBought,
    ScooterBought,
  ].map(({ type }) => type),
);
const WORDS = new Set(
  [
    Spoke,
    Whispered,
    Huddled,
    Asked,
    Claimed,
    Offered,
    Countered,
    GiftSent,
    Accepted,
    Declined,
    Invited,
    WalkedOut,
    OrderProposed,
    Voted,
    PromiseMade,
    Absconded,
    BidSealed,
    ShareOffered,
    ShareCancelled,
    Requested,
    Assigned,
    Dubbed,
    Recounted,
    Founded,
    Enlisted,
    Seceded,
    Conferred,
  ].map(({ type }) => type),
);

/** Work comes of the turn's plan, and words of whichever round they were said in. Any other event only befell its actor. */
export function actionIn({ type }: GameEvent): "work" | "words" | undefined {
  if (WORK.has(type)) return "work";
  return WORDS.has(type) ? "words" : undefined;
}
